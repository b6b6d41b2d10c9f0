"""What each key means. Scenes hear commands, and no other module names a key."""

import sys
from enum import Enum, IntFlag, auto

import pygame


class Command(Enum):
    CONFIRM = auto()
    PRESS = auto()
    BACK = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    STEP = auto()  # this and the next have a direction
    PAN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    ERASE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    PASTE = auto()
    UNDO = auto()
    REDO = auto()
    NEW = auto()
    DUPLICATE = auto()
    OPEN = auto()
    SAVE = auto()
    PRINT = auto()
    HINT = auto()
    DRAW = auto()
    BACKS = auto()
    LOG = auto()
    SAY_AGAIN = auto()
    SAY_TABLE = auto()
    SAY_HAND = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    QUARTER_TURN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIT = auto()
    RULES = auto()
    FULL_SCREEN = auto()


class Held(IntFlag):
    NONE = 0
    SHIFT = auto()
    MAIN = auto()  # Ctrl, or Cmd on macOS
    ALT = auto()
    OTHER = auto()  # the Windows key, or Ctrl on macOS


ARROWS = {pygame.K_LEFT: -1 + 0j, pygame.K_RIGHT: 1 + 0j, pygame.K_UP: -1j, pygame.K_DOWN: 1j}

# These go on for as long as their key is held.
REPEATING = {
    *(Command.STEP, Command.PAN, Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL),
    *(Command.PAGE_UP, Command.PAGE_DOWN, Command.ERASE, Command.DELETE, Command.UNDO, Command.REDO),
    *(Command.TURN_LEFT, Command.TURN_RIGHT, Command.ZOOM_IN, Command.ZOOM_OUT),
}

_FINER = {
    **dict.fromkeys(ARROWS, Command.STEP),
    pygame.K_e: Command.TURN_LEFT,
    pygame.K_r: Command.TURN_RIGHT,
}
_KEYS = {
    Held.NONE: {
        **_FINER,
        pygame.K_RETURN: Command.CONFIRM,
        pygame.K_SPACE: Command.PRESS,
        pygame.K_ESCAPE: Command.BACK,
        pygame.K_TAB: Command.NEXT_CONTROL,
        pygame.K_PAGEUP: Command.PAGE_UP,
        pygame.K_PAGEDOWN: Command.PAGE_DOWN,
        pygame.K_HOME: Command.FIRST,
        pygame.K_END: Command.LAST,
        pygame.K_BACKSPACE: Command.ERASE,
        pygame.K_DELETE: Command.DELETE,
        pygame.K_h: Command.HINT,
        pygame.K_d: Command.DRAW,
        pygame.K_b: Command.BACKS,
        pygame.K_l: Command.LOG,
        pygame.K_f: Command.FIT,
        pygame.K_s: Command.SAY_AGAIN,
        pygame.K_t: Command.SAY_TABLE,
        pygame.K_m: Command.SAY_HAND,
        pygame.K_F1: Command.RULES,
        pygame.K_F11: Command.FULL_SCREEN,
    },
    # Shift is often still down from a capital when a slip is erased.
    Held.SHIFT: {**_FINER, pygame.K_TAB: Command.PREVIOUS_CONTROL, pygame.K_BACKSPACE: Command.ERASE},
    Held.MAIN: {
        **dict.fromkeys(ARROWS, Command.PAN),
        pygame.K_z: Command.UNDO,
        pygame.K_y: Command.REDO,
        pygame.K_a: Command.SELECT_ALL,
        pygame.K_v: Command.PASTE,
        pygame.K_n: Command.NEW,
        pygame.K_d: Command.DUPLICATE,
        pygame.K_o: Command.OPEN,
        pygame.K_s: Command.SAVE,
        pygame.K_p: Command.PRINT,
    },
    Held.MAIN | Held.SHIFT: {pygame.K_z: Command.REDO},
    Held.ALT: {pygame.K_RETURN: Command.FULL_SCREEN},
}
# Signs, by what is typed: which keys give them depends on the layout.
_SIGNS = {"+": Command.ZOOM_IN, "=": Command.ZOOM_IN, "-": Command.ZOOM_OUT, "?": Command.RULES}

_LAST_LATIN, _LAST_LETTER = 0x2AF, 0x10FFFF


def on_mac() -> bool:
    return sys.platform == "darwin"


def held(mod: int) -> Held:
    main, other = (pygame.KMOD_GUI, pygame.KMOD_CTRL) if on_mac() else (pygame.KMOD_CTRL, pygame.KMOD_GUI)
    masks = {
        Held.SHIFT: pygame.KMOD_SHIFT,
        Held.MAIN: main,
        Held.ALT: pygame.KMOD_ALT | pygame.KMOD_MODE,
        Held.OTHER: other,
    }
    return Held(sum(flag for flag, mask in masks.items() if mod & mask))


def _in_another_script(event: pygame.Event) -> bool:
    on_a_letter = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    return on_a_letter and (not event.key or _LAST_LATIN < event.key <= _LAST_LETTER)


def key_of(event: pygame.Event) -> int:
    """What is printed on a key. In a layout with no Latin letters, what a US keyboard has in that place."""
    if _in_another_script(event):
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return pygame.K_RETURN if event.key == pygame.K_KP_ENTER else int(event.key)


def sign_of(event: pygame.Event) -> str:
    """The Latin letter or the sign that a key types. Empty under Ctrl, Alt and their like."""
    modifiers = held(event.mod) & ~Held.SHIFT
    # AltGr types signs. Windows reports it as Ctrl and the right Alt.
    if modifiers and (Held.OTHER in modifiers or not event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)):
        return ""
    sign: str = chr(key_of(event)) if _in_another_script(event) else event.unicode
    return "" if modifiers and sign.isalpha() else sign


def command_of(event: pygame.Event) -> Command | None:
    """No command comes with a modifier that it does not name."""
    return _KEYS.get(held(event.mod), {}).get(key_of(event)) or _SIGNS.get(sign_of(event))
