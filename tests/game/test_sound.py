import numpy as np
import pygame
import pytest

import engine
from art.sound import RATE, Ambience, Sound
from art.sound.ambience import loop
from art.sound.effects import effect
from game import catalog
from game.settings import Folders, Settings, load_settings
from game.speaker import Speaker
from tests.game.driver import Driver


def wave_of(samples):
    return np.frombuffer(samples, np.int16) / 32768


@pytest.fixture
def speaker():
    made = Speaker()
    yield made
    made.close()


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_is_short_audible_and_ends_without_a_pop(sound):
    wave = wave_of(effect(sound))
    assert len(wave) < 4 * RATE
    assert 0.05 < abs(wave).max() < 0.6
    assert abs(wave[0]) < 0.005 and abs(wave[-1]) < 0.005


def test_two_rolls_do_not_sound_alike():
    assert effect(Sound.DICE, 0) == effect(Sound.DICE, 0) != effect(Sound.DICE, 1)


@pytest.mark.parametrize("ambience", Ambience)
def test_an_ambience_is_quiet_and_its_ends_join(ambience):
    wave = wave_of(loop(ambience))
    assert 0.005 < wave.std() < 0.06
    assert abs(wave[0] - wave[-1]) < 5 * np.diff(wave).std()


def test_volumes_multiply(speaker):
    speaker.adjust(Settings(volume=0.5, effects_volume=0.5, ambience_volume=1))
    speaker.surround(Ambience.CAVERN)
    speaker.play([Sound.ENDING], 0)
    assert [pygame.mixer.Channel(n).get_sound().get_volume() for n in (0, 1)] == [0.5, 0.25]
    speaker.adjust(Settings(volume=0.5, ambience_volume=0.25))
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.125


def test_muting_lets_go_of_the_device(speaker):
    speaker.play([Sound.ENDING], 0)
    assert pygame.mixer.get_init()
    speaker.adjust(Settings(muted=True))
    speaker.play([Sound.ENDING], 1)
    speaker.surround(Ambience.WOODS)
    assert not pygame.mixer.get_init()


def test_with_no_device_the_game_is_silent(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker.play([Sound.DICE], 0)
    speaker.surround(Ambience.WOODS)
    assert speaker.missing and not pygame.mixer.get_init()


def test_volume_and_mute_are_remembered(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:settings")
        assert driver.ui.motion.take_cues() == [Sound.CLICK]
        driver.click("volume:less")
        driver.key(pygame.K_F9)
    settings, _damaged = load_settings(Folders.inside(tmp_path).settings_file)
    assert (settings.volume, settings.muted) == (0.6, True)


@pytest.mark.parametrize("game", engine.games())
def test_play_is_heard_and_secrets_are_not(game, tmp_path):
    match, bot, heard = engine.new_match(game, 1, 3), engine.new_bot(game, "adventurer", 1), set()
    sounds = catalog.part(game, "sounds").SOUNDS
    with Driver(tmp_path, match) as driver:
        for _choice in range(60):
            if len(heard) < 3 and (decision := driver.session.decision):
                driver.session.choose(bot.choose(driver.session.view, decision))
                driver.ui.dirty = True
                driver.settle()
                heard.update(driver.ui.motion.take_cues())
    assert len(heard) >= 3
    assert not [line for line in match.record.journal if line.audience and type(line.event) in sounds]
