"""Checks, after each of a driver's frames, that replayed parts show what drawing them afresh would."""


class Stale(AssertionError):
    """A part's key leaves out something that it reads."""


def _seen(driver):
    ui = driver.ui
    regions = [
        (
            name,
            one.rect,
            one.clip,
            one.solid,
            one.operable,
            one.disabled,
            one.piece and set(one.piece.targets),
        )
        for name, one in ui.gestures.regions.items()
    ]
    pixels = driver.app.display.surface.get_buffer().raw
    return {"regions": regions, "hotkeys": set(ui.gestures.hotkeys), "words": ui.texts, "pixels": pixels}


def check_replays(driver):
    ui, app, frame = driver.ui, driver.app, driver.frame

    def checked():
        drew = frame()
        if drew:
            dirty, wake_at = ui.dirty, ui.wake_at
            app.draw()  # a layout may need a second frame to settle
            replayed = _seen(driver)
            ui.replays = False
            app.draw()
            ui.replays, afresh = True, _seen(driver)
            if wrong := [what for what in afresh if replayed[what] != afresh[what]]:
                app.draw()
                if _seen(driver) == replayed:  # or else the screen was still filling in by itself
                    raise Stale(f"{wrong} differ; words: {set(replayed['words']) ^ set(afresh['words'])}")
            ui.dirty, ui.wake_at = ui.dirty or dirty, min(ui.wake_at, wake_at)
        return drew

    driver.frame = checked
    return driver
