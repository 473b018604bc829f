"""Sound under Safari's rule, which Chromium is made to follow: it starts only inside a tap."""

import pytest

from .conftest import PHONE
from .hands import await_turn, square

SAFARI = """
const TAPS = ["touchend", "click", "change"];
const inTap = () => window.event?.isTrusted && TAPS.includes(window.event.type);
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
    this.suspend();
  }
  resume() {
    return inTap() ? super.resume() : new Promise(() => {});
  }
};

// The notes that were played to their end, and those that are still on their way to the speaker.
window.played = 0;
window.connected = new Set();
const { connect, disconnect } = AudioNode.prototype;
OscillatorNode.prototype.connect = function (volume) {
  connected.add(volume);
  this.onended = () => played++;
  return connect.call(this, volume);
};
GainNode.prototype.disconnect = function () {
  connected.delete(this);
  disconnect.call(this);
};
"""


@pytest.fixture
def waiting(server, visit):
    """Opens a game in which the opponent is to move. Returns the page, and a way to make them."""

    def open_game(sounds):
        ana, ben = server.people(2)
        game = ana.create("chess", ben)
        ana.act(game, "e4")
        page = visit(ana, None, PHONE)
        page.add_init_script(f"{SAFARI}; localStorage.setItem('parlour.sounds', {sounds});")
        page.goto(f"/games/{game['id']}")
        return page, lambda: ben.act(game, "e5")

    return open_game


def await_audio(page, state):
    page.wait_for_function("(state) => window.audio?.state === state", arg=state)


def test_after_any_tap_the_opponents_move_is_heard(waiting):
    page, reply = waiting("true")
    square(page, "d4").tap()
    await_audio(page, "running")
    reply()
    page.wait_for_function("() => played > 0")


def test_a_tap_brings_sound_back_after_a_lock_without_what_was_missed(waiting):
    page, reply = waiting("true")
    square(page, "d4").tap()
    await_audio(page, "running")
    page.evaluate("audio.suspend()")
    reply()
    await_turn(page)
    page.wait_for_function("() => connected.size === 0")
    assert page.evaluate("played") == 0
    square(page, "d4").tap()
    await_audio(page, "running")
    # The missed notes run out now, with no way to the speaker.
    page.wait_for_function("() => played > 0")


def test_the_tap_that_switches_sounds_on_is_enough(waiting):
    page, reply = waiting("false")
    page.locator("#account-menu > summary").tap()
    assert page.evaluate("window.audio === undefined")
    page.get_by_label("Sounds").tap()
    await_audio(page, "running")
    reply()
    page.wait_for_function("() => played > 0")
