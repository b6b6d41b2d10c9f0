"""Maps keys to commands. Scenes receive commands, and no other module names a key."""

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
    END_TURN = auto()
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


class Modifier(IntFlag):
    NONE = 0
    SHIFT = auto()
    MAIN = auto()  # Ctrl, or Cmd on macOS
    ALT = auto()
    OTHER = auto()  # the Windows key, or Ctrl on macOS


ARROWS = {pygame.K_LEFT: -1 + 0j, pygame.K_RIGHT: 1 + 0j, pygame.K_UP: -1j, pygame.K_DOWN: 1j}

# These repeat while their key is held.
REPEATING = {
    *(Command.STEP, Command.PAN, Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL),
    *(Command.PAGE_UP, Command.PAGE_DOWN, Command.ERASE, Command.DELETE, Command.UNDO, Command.REDO),
    *(Command.TURN_LEFT, Command.TURN_RIGHT, Command.ZOOM_IN, Command.ZOOM_OUT),
}

_WITH_OR_WITHOUT_SHIFT = {
    **dict.fromkeys(ARROWS, Command.STEP),
    pygame.K_e: Command.TURN_LEFT,
    pygame.K_r: Command.TURN_RIGHT,
}
_KEYS = {
    Modifier.NONE: {
        **_WITH_OR_WITHOUT_SHIFT,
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
        pygame.K_n: Command.END_TURN,
        pygame.K_b: Command.BACKS,
        pygame.K_l: Command.LOG,
        pygame.K_f: Command.FIT,
        pygame.K_s: Command.SAY_AGAIN,
        pygame.K_t: Command.SAY_TABLE,
        pygame.K_m: Command.SAY_HAND,
        pygame.K_F1: Command.RULES,
        pygame.K_F11: Command.FULL_SCREEN,
    },
    # Backspace works with Shift, which is often still down after a mistyped capital.
    Modifier.SHIFT: {
        **_WITH_OR_WITHOUT_SHIFT,
        pygame.K_TAB: Command.PREVIOUS_CONTROL,
        pygame.K_BACKSPACE: Command.ERASE,
    },
    Modifier.MAIN: {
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
    Modifier.MAIN | Modifier.SHIFT: {pygame.K_z: Command.REDO},
    Modifier.ALT: {pygame.K_RETURN: Command.FULL_SCREEN},
}
# These go by the character typed, because their keys depend on the keyboard layout.
_CHARACTERS = {"+": Command.ZOOM_IN, "=": Command.ZOOM_IN, "-": Command.ZOOM_OUT, "?": Command.RULES}

_LAST_LATIN = 0x2AF
_LAST_CODE_POINT = 0x10FFFF  # keys with higher codes type nothing


def on_mac() -> bool:
    return sys.platform == "darwin"


def modifiers_of(mod: int) -> Modifier:
    """Convert pygame's modifier mask."""
    main, other = (pygame.KMOD_GUI, pygame.KMOD_CTRL) if on_mac() else (pygame.KMOD_CTRL, pygame.KMOD_GUI)
    masks = {
        Modifier.SHIFT: pygame.KMOD_SHIFT,
        Modifier.MAIN: main,
        Modifier.ALT: pygame.KMOD_ALT | pygame.KMOD_MODE,
        Modifier.OTHER: other,
    }
    return Modifier(sum(flag for flag, mask in masks.items() if mod & mask))


def _is_non_latin_letter(event: pygame.Event) -> bool:
    on_a_letter = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    return on_a_letter and (not event.key or _LAST_LATIN < event.key <= _LAST_CODE_POINT)


def key_of(event: pygame.Event) -> int:
    """Return the key's code. A non-Latin letter gets the code of the US keyboard's letter in its place."""
    if _is_non_latin_letter(event):
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return pygame.K_RETURN if event.key == pygame.K_KP_ENTER else int(event.key)


def character_of(event: pygame.Event) -> str:
    """Return the Latin letter or the symbol that a key types, or "" if Ctrl, Alt or Cmd is held."""
    modifiers = modifiers_of(event.mod) & ~Modifier.SHIFT
    # AltGr types symbols. Windows reports it as Ctrl and the right Alt.
    alt_gr = event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE) and Modifier.OTHER not in modifiers
    if modifiers and not alt_gr:
        return ""
    character: str = chr(key_of(event)) if _is_non_latin_letter(event) else event.unicode
    return "" if modifiers and character.isalpha() else character


def command_of(event: pygame.Event) -> Command | None:
    """Return the key's command, or None. The modifiers must match exactly."""
    return _KEYS.get(modifiers_of(event.mod), {}).get(key_of(event)) or _CHARACTERS.get(character_of(event))
