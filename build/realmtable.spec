# The one PyInstaller spec, for Linux, Windows and macOS. `python3 build/run.py package` runs it.

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import bundle
import icons
import notices
from game.version import VERSION

made = Path(workpath)
icons.write(made)

analysis = Analysis(
    [str(bundle.ROOT / "game/__main__.py")],
    pathex=[str(bundle.ROOT)],
    hiddenimports=bundle.modules(),
    datas=bundle.data_files() + bundle.fonts(),
    excludes=bundle.UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if not bundle.left_to_the_system(entry[0])]
code = PYZ(analysis.pure)


def program(name, console):
    extras = {}
    if sys.platform == "win32":
        extras = {"icon": str(made / icons.WINDOWS), "version": bundle.windows_version(f"{name}.exe")}
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, upx=False, **extras)


programs = [program("realmtable", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program cannot print to the terminal that started it.
    programs.append(program("realmtable-console", console=True))

papers = notices.write(made) + [made / icons.PICTURE]
if sys.platform == "darwin":
    analysis.datas += [(paper.name, str(paper), "DATA") for paper in papers]

folder = COLLECT(*programs, binaries, analysis.datas, name="realmtable", upx=False)
bundle.finish(Path(folder.name), papers)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Realmtable.app",
        icon=str(made / icons.MACOS),
        bundle_identifier="realmtable.Realmtable",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
        },
    )
