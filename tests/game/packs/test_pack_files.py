"""Packs as people save them, and what is said of faulty ones. The limits are those of docs/packs.md."""

import os
import stat
import unicodedata
import zipfile

import pygame
import pytest

import engine
from engine.core.packs import PackError
from engine.kingdom.content import CARDS
from game.errors import explain
from game.packs import checking
from game.packs.installed import EXAMPLE

MANIFEST = 'name = "Añejo"\n'
SWORD = '[items.sword]\nname = "Espadón"\nkind = "weapon"\ngives = { dice = 2 }\n'
PICTURE = (EXAMPLE / "pictures/lantern.png").read_bytes()


def folder_of(folder, files):
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body.encode() if isinstance(body, str) else body)
    return folder


def zip_of(folder, files):
    with zipfile.ZipFile(folder / "Pack.ZIP", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return folder / "Pack.ZIP"


def complaint(path):
    with pytest.raises(PackError) as caught:
        checking.read(path)
    return explain(caught.value)


@pytest.mark.parametrize("make", [folder_of, zip_of])
@pytest.mark.parametrize(
    "files",
    [
        {"pack.toml": MANIFEST, "kingdom.toml": SWORD},
        {"PACK.TOML": "\ufeff" + MANIFEST, "Kingdom.toml.txt": "\ufeff" + SWORD.replace("\n", "\r\n")},
        {"a/b/pack.toml": MANIFEST, "a/b/Kingdom/my items.toml": unicodedata.normalize("NFD", SWORD)},
        {
            "x/pack.toml": MANIFEST,
            "x/kingdom.toml": SWORD,
            "__MACOSX/x/._pack.toml": b"\0\5",
            "x/.DS_Store": b"\0",
        },
        {
            "pack.toml": MANIFEST,
            "kingdom.toml": SWORD.replace("items.sword", "Items.Swórd"),
            "Read me.pdf": b"",
        },
        {"pack.toml": MANIFEST, "kingdom.toml": SWORD.replace('kind = "weapon"', 'Kind =\xa0"Weapon"')},
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, make, files):
    source = checking.read(make(tmp_path, files))
    [(card, label)] = source.labels["kingdom"].items()
    assert (source.manifest.name, label.name, card.partition("__")[0]) == ("Añejo", "Espadón", "sword")
    assert (CARDS[card].kind, CARDS[card].gives) == ("weapon", {"dice": 2})


@pytest.mark.parametrize("written", ["farol ñ.png", "Art/FAROL Ñ.PNG", r"art\farol ñ.png"])
def test_a_picture_is_found_whatever_its_case_or_accents(tmp_path, written):
    name = unicodedata.normalize("NFD", "art/Farol ñ.png")
    files = {"pack.toml": MANIFEST, "kingdom.toml": f"{SWORD}picture = '{written}'", name: PICTURE}
    assert list(checking.read(zip_of(tmp_path, files)).pictures) == [name]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("kind", "kidn", "items.sword.kidn: There is no such field. Did you mean “kind”?"),
        (
            "weapon",
            "wepon",
            "items.sword.kind: “wepon” is not one of the choices here. Did you mean “weapon”?",
        ),
        ("dice = 2", "dice = 9", "items.sword.gives.dice: This must be from 1 to 3, not 9."),
        ("dice = 2", 'dice = "two"', "items.sword.gives.dice: This must be a whole number, not “two”."),
        ("items", "item", "item: There is no such field. Did you mean “items”?"),
        ('name = "Espadón"', "", "items.sword.name: This field is missing."),
        ("gives = { dice = 2 }", "", "items.sword.gives: This card does nothing."),
        ('"weapon"', "weapon", "Line 3 is not sound TOML (Invalid value): kind = weapon"),
        (
            "kind",
            'icon = "brodsword"\nkind',
            "items.sword.icon: There is no pictogram called “brodsword”. Did you mean “broadsword”?",
        ),
        (
            "kind",
            'picture = "../a.png"\nkind',
            "items.sword.picture: The pack has no PNG, JPEG or WebP picture called “../a.png”.",
        ),
        (
            "[items",
            'replace = ["legends"]\n[items',
            "replace: To replace “legends”, the pack needs at least 5 of its own.",
        ),
    ],
)
def test_a_fault_is_told_with_its_file_and_field(tmp_path, old, new, said):
    files = {"pack.toml": MANIFEST, "kingdom/a.toml": "", "kingdom/b.toml": SWORD.replace(old, new)}
    assert complaint(folder_of(tmp_path, files)) == f"{tmp_path}: kingdom/b.toml: {said}"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"../out.toml": ""}, "outside the pack's folder"),
        ({"/out.toml": ""}, "outside the pack's folder"),
        ({"C:\\out.toml": ""}, "outside the pack's folder"),
        ({"a\\..\\..\\out.toml": ""}, "outside the pack's folder"),
        ({f"{number}.txt": "" for number in range(999)}, "at most 1000 files"),
        ({"kingdom/big.toml": " " * 2**20}, "at most 1 MB in all"),
        ({"a.png": bytes(8 * 2**20 + 1)}, "a.png: A picture's file holds at most 8 MB"),
        ({"b/pack.toml": MANIFEST}, "several packs"),
        ({"kingdon.toml": ""}, "Did you mean “kingdom”?"),
        ({"kingdom/old.toml": SWORD.encode("cp1252")}, "kingdom/old.toml: This is not UTF-8"),
        ({"kingdom/again.toml": SWORD}, "items.sword.name: This is already given in kingdom.toml"),
        ({"kingdom/deep.toml": "a = " + "[" * 5000}, "nested 12 deep"),
    ],
)
def test_an_unsound_zip_is_refused(tmp_path, more, said):
    assert said in complaint(zip_of(tmp_path, {"pack.toml": MANIFEST, "kingdom.toml": SWORD} | more))
    assert [path.name for path in tmp_path.iterdir()] == ["Pack.ZIP"]


def test_a_zip_may_unpack_to_no_more_than_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.core.packs.archive.MOST_BYTES", 2**20)
    files = {"pack.toml": MANIFEST, "a.png": bytes(600_000), "b.png": bytes(600_000)}
    assert "A pack holds at most 1 MB" in complaint(zip_of(tmp_path, files))


def test_a_cut_zip_is_refused(tmp_path):
    path = zip_of(tmp_path, {"pack.toml": MANIFEST, "kingdom.toml": SWORD})
    path.write_bytes(path.read_bytes()[:-30])
    assert "neither a folder nor a sound zip" in complaint(path)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_links_are_refused(tmp_path):
    link = zipfile.ZipInfo("kingdom.toml")
    link.external_attr = stat.S_IFLNK << 16
    assert "no links" in complaint(zip_of(tmp_path, {"pack.toml": MANIFEST, link: "Pack.ZIP"}))
    folder = folder_of(tmp_path / "pack", {"pack.toml": MANIFEST})
    (folder / "kingdom.toml").symlink_to(tmp_path / "Pack.ZIP")
    assert "no links" in complaint(folder)


def test_pictures_must_be_sound_and_not_too_wide(tmp_path):
    folder = folder_of(tmp_path, {"pack.toml": MANIFEST, "kingdom.toml": SWORD + 'picture = "a.png"'})
    pygame.image.save(pygame.Surface((4097, 1)), folder / "a.png")
    assert "a.png: A picture is at most 4096 pixels" in complaint(folder)
    for body in (b"", b"not a picture", PICTURE[:40]):
        assert "a.png: This picture is damaged" in complaint(folder_of(folder, {"a.png": body}))


def test_one_of_its_files_stands_for_the_pack():
    assert engine.read_pack(EXAMPLE / "kingdom.toml").parts == engine.read_pack(EXAMPLE).parts
