"""Every command that a key or a gamepad can give: its id, its title and its usual key and button."""

from collections.abc import Mapping
from enum import Flag, StrEnum, auto

import pygame


class Mode(Flag):
    """Where a command is used. Two commands may share a key if they are never used in the same place."""

    FIXED = 0
    """Its key cannot be moved."""
    ARENA = auto()
    PHALANX = auto()
    REPLAYS = auto()
    MENUS = auto()
    WORLD = ARENA | PHALANX | REPLAYS


class Cmd(StrEnum):
    """The settings file stores the ids, so a released one must stay. Keys are scancodes, which are places."""

    caption: str
    key: int
    mode: Mode

    def __new__(cls, id: str, caption: str = "", key: int = 0, mode: Mode = Mode.FIXED) -> "Cmd":
        command = str.__new__(cls, id)
        command._value_, command.caption, command.key, command.mode = id, caption, key, mode
        return command

    CONFIRM = "confirm", "Confirm", pygame.KSCAN_RETURN
    BACK = "back", "Back", pygame.KSCAN_ESCAPE
    UP = "up", "Up", pygame.KSCAN_UP
    DOWN = "down", "Down", pygame.KSCAN_DOWN
    LEFT = "left", "Left", pygame.KSCAN_LEFT
    RIGHT = "right", "Right", pygame.KSCAN_RIGHT
    FOCUS_NEXT = "focus next", "Next button", pygame.KSCAN_TAB
    FOCUS_PREVIOUS = "focus previous", "Previous button"
    FULL_SCREEN = "toggle full screen", "Full screen", pygame.KSCAN_F11
    LIST_COMMANDS = "list commands", "Every command"
    FIND = "find", "Filter the list"

    ERASE = "erase", "Erase", pygame.KSCAN_BACKSPACE
    ERASE_AHEAD = "erase ahead", "Erase ahead", pygame.KSCAN_DELETE
    LINE_START = "line start", "To the start of the text", pygame.KSCAN_HOME
    LINE_END = "line end", "To the end of the text", pygame.KSCAN_END
    SELECT_ALL = "select all", "Select all"
    COPY = "copy", "Copy"
    CUT = "cut", "Cut"
    PASTE = "paste", "Paste"

    END_TURN = "end turn", "End turn", pygame.KSCAN_SPACE, Mode.ARENA
    BASIC = "basic", "Basic attack", pygame.KSCAN_1, Mode.ARENA
    AGGRESSIVE = "aggressive", "Aggressive attack", pygame.KSCAN_2, Mode.ARENA
    RESTRAINED = "restrained", "Restrained attack", pygame.KSCAN_3, Mode.ARENA
    TARGETED = "targeted", "Targeted attack", pygame.KSCAN_4, Mode.ARENA
    CHARGE = "charge", "Charge", pygame.KSCAN_5, Mode.ARENA
    PUSH = "push", "Push", pygame.KSCAN_6, Mode.ARENA
    DISENGAGE = "disengage", "Disengage", pygame.KSCAN_7, Mode.ARENA
    GRAPPLE = "grapple", "Grapple", pygame.KSCAN_8, Mode.ARENA
    EXPOSE = "expose", "Expose", pygame.KSCAN_8, Mode.ARENA
    EXPOSE_UNARMED = "expose unarmed", "Expose unarmed", pygame.KSCAN_X, Mode.ARENA
    NOTCH = "notch", "Notch", pygame.KSCAN_8, Mode.ARENA
    STAND = "stand", "Stand", pygame.KSCAN_9, Mode.ARENA
    UNTANGLE = "untangle", "Untangle", pygame.KSCAN_0, Mode.ARENA
    BREAK = "break", "Break a bone", pygame.KSCAN_5, Mode.ARENA
    THROW = "throw", "Throw the held man", pygame.KSCAN_6, Mode.ARENA
    GOUGE = "gouge", "Gouge", pygame.KSCAN_7, Mode.ARENA
    CHOKE = "choke", "Choke", pygame.KSCAN_8, Mode.ARENA
    LET_GO = "let go", "Let go", pygame.KSCAN_9, Mode.ARENA
    PARRY = "parry", "Parry", pygame.KSCAN_F, Mode.ARENA
    GIVE_GROUND = "give ground", "Give ground", pygame.KSCAN_G, Mode.ARENA
    TAUNT = "taunt", "Taunt", pygame.KSCAN_T, Mode.ARENA
    SECOND_WIND = "second wind", "Second wind", pygame.KSCAN_B, Mode.ARENA
    CALL_FOR_WEAPON = "call for weapon", "Call for weapon", pygame.KSCAN_C, Mode.ARENA
    CHANGE_WEAPON = "change weapon", "Change weapon", pygame.KSCAN_Q, Mode.ARENA
    KIT = "kit", "Kit", pygame.KSCAN_E, Mode.ARENA
    REARM = "rearm", "Rearm", pygame.KSCAN_R, Mode.ARENA
    WAYPOINT = "waypoint", "Waypoint", pygame.KSCAN_V, Mode.ARENA
    UNDO = "undo", "Undo", pygame.KSCAN_Z, Mode.ARENA
    HINT = "hint", "Hint", pygame.KSCAN_H, Mode.ARENA
    RECAP = "recap", "Recap, in hotseat", pygame.KSCAN_K, Mode.ARENA
    NEXT_MAN = "next man", "Cursor to the next man", pygame.KSCAN_N, Mode.ARENA
    WIDE_VIEW = "wide view", "Wide view, or give it back", pygame.KSCAN_O, Mode.ARENA
    YIELD = "yield", "Yield", pygame.KSCAN_P, Mode.ARENA

    ORDER_FIGHT = "give fight", "Order: fight, advance or rally", pygame.KSCAN_G, Mode.PHALANX
    ORDER_SHOVE = "give shove", "Order: shove or run", pygame.KSCAN_V, Mode.PHALANX
    ORDER_HOLD = "give hold", "Order: hold", pygame.KSCAN_B, Mode.PHALANX
    ORDER_EDGE_UP = "give edge up", "Order: edge up or left", pygame.KSCAN_U, Mode.PHALANX
    ORDER_EDGE_DOWN = "give edge down", "Order: edge down or right", pygame.KSCAN_J, Mode.PHALANX
    ORDER_WHEEL = "give wheel", "Order: wheel or lap round", pygame.KSCAN_T, Mode.PHALANX
    ORDER_TURN = "give face about", "Order: face about", pygame.KSCAN_Y, Mode.PHALANX
    BATTLE_LOG = "battle log", "The battle’s log", pygame.KSCAN_K, Mode.PHALANX
    RUN_ON = "run on", "On to the status", pygame.KSCAN_E, Mode.PHALANX
    HALT = "halt", "Halt", pygame.KSCAN_Z, Mode.PHALANX
    SKIP = "skip", "Skip", pygame.KSCAN_Q, Mode.PHALANX
    SPEED = "speed", "Change the speed", pygame.KSCAN_X, Mode.PHALANX
    AIM_HIGH = "aim high", "Aim high", pygame.KSCAN_H, Mode.PHALANX
    AIM_LOW = "aim low", "Aim low", pygame.KSCAN_L, Mode.PHALANX
    AIM_BY_DIE = "aim by die", "Roll for aim", pygame.KSCAN_R, Mode.PHALANX
    STEP_UP = "step up", "Follow the next man", pygame.KSCAN_F, Mode.PHALANX
    OWN_MAN = "own man", "Find your man", pygame.KSCAN_C, Mode.PHALANX
    WHOLE_FIELD = "whole field", "The whole field", pygame.KSCAN_O, Mode.PHALANX
    LEAVE_BATTLE = "leave battle", "Leave a battle", pygame.KSCAN_X, Mode.PHALANX

    PLAY = "play", "Play or pause", pygame.KSCAN_SPACE, Mode.REPLAYS
    ROUND_BACK = "round back", "A round back", pygame.KSCAN_PAGEUP, Mode.REPLAYS
    ROUND_ON = "round on", "A round on", pygame.KSCAN_PAGEDOWN, Mode.REPLAYS
    SLOWER = "slower", "Slower", pygame.KSCAN_Z, Mode.REPLAYS
    FASTER = "faster", "Faster", pygame.KSCAN_X, Mode.REPLAYS
    FOLLOW = "follow", "Follow a man", pygame.KSCAN_F, Mode.REPLAYS
    CAMERA = "camera", "Give the camera back", pygame.KSCAN_C, Mode.REPLAYS
    MAP = "map", "A battle’s map, or its field", pygame.KSCAN_V, Mode.REPLAYS
    NAMES = "names", "Names on the field", pygame.KSCAN_N, Mode.REPLAYS
    IN_THE_LINE = "in the line", "A battle as one man lived it", pygame.KSCAN_I, Mode.REPLAYS
    CONTROLS = "controls", "Controls", pygame.KSCAN_H, Mode.REPLAYS
    EXPORT = "export", "Export", pygame.KSCAN_E, Mode.REPLAYS
    EXPORT_GIF = "export gif", "Export a GIF", pygame.KSCAN_G, Mode.REPLAYS
    EXPORT_PNG = "export png", "Export a PNG", pygame.KSCAN_P, Mode.REPLAYS
    TAKE_OVER = "take over", "Take over", pygame.KSCAN_T, Mode.REPLAYS

    YES = "yes", "Yes", pygame.KSCAN_Y, Mode.MENUS
    PREVIOUS = "previous", "Previous man or round", pygame.KSCAN_Q, Mode.MENUS
    NEXT = "next", "Next man or round", pygame.KSCAN_E, Mode.MENUS
    WATCH = "watch", "Watch", pygame.KSCAN_V, Mode.MENUS
    TRAVEL = "travel", "Travel", pygame.KSCAN_T, Mode.MENUS
    FIGHT = "fight", "Fight a booked bout", pygame.KSCAN_F, Mode.MENUS
    FIGHT_AT_ONCE = "fight at once", "Fight at once", pygame.KSCAN_O, Mode.MENUS

    LOOK_UP = "look up", "Look up", pygame.KSCAN_W, Mode.WORLD
    LOOK_LEFT = "look left", "Look left", pygame.KSCAN_A, Mode.WORLD
    LOOK_DOWN = "look down", "Look down", pygame.KSCAN_S, Mode.WORLD
    LOOK_RIGHT = "look right", "Look right", pygame.KSCAN_D, Mode.WORLD
    ZOOM_IN = "zoom in", "Zoom in", pygame.KSCAN_EQUALS, Mode.WORLD
    ZOOM_OUT = "zoom out", "Zoom out", pygame.KSCAN_MINUS, Mode.WORLD

    GO_ON = "go on", "Go on, play the round", pygame.KSCAN_SPACE, Mode.PHALANX | Mode.MENUS
    RESTART_DRILL = "restart drill", "Restart a drill or trial", pygame.KSCAN_HOME, Mode.ARENA | Mode.PHALANX
    SUMS = "sums", "Show or hide the sums", pygame.KSCAN_M, Mode.ARENA | Mode.PHALANX
    INSPECT = "inspect", "Inspect", pygame.KSCAN_I, Mode.ARENA | Mode.PHALANX | Mode.MENUS
    LOG = "log", "Log", pygame.KSCAN_L, Mode.ARENA | Mode.REPLAYS | Mode.MENUS
    REMATCH = "rematch", "Rematch", pygame.KSCAN_R, Mode.PHALANX | Mode.REPLAYS | Mode.MENUS
    SUMMARY = "summary", "Review or summary", pygame.KSCAN_M, Mode.PHALANX | Mode.REPLAYS | Mode.MENUS
    HIGHLIGHTS = "highlights", "Highlights", pygame.KSCAN_B, Mode.REPLAYS | Mode.MENUS
    PAGE_UP = "page up", "Page before", pygame.KSCAN_PAGEUP, Mode.MENUS
    PAGE_DOWN = "page down", "Page after", pygame.KSCAN_PAGEDOWN, Mode.MENUS
    START = "start", "To the start", pygame.KSCAN_HOME, Mode.REPLAYS | Mode.MENUS
    END = "end", "To the end", pygame.KSCAN_END, Mode.REPLAYS | Mode.MENUS
    CHOICE_1 = "choice 1", "Choice 1", pygame.KSCAN_1, Mode.PHALANX | Mode.MENUS
    CHOICE_2 = "choice 2", "Choice 2", pygame.KSCAN_2, Mode.PHALANX | Mode.MENUS
    CHOICE_3 = "choice 3", "Choice 3", pygame.KSCAN_3, Mode.PHALANX | Mode.MENUS
    CHOICE_4 = "choice 4", "Choice 4", pygame.KSCAN_4, Mode.PHALANX | Mode.MENUS
    CHOICE_5 = "choice 5", "Choice 5", pygame.KSCAN_5, Mode.PHALANX | Mode.MENUS
    CHOICE_6 = "choice 6", "Choice 6", pygame.KSCAN_6, Mode.PHALANX | Mode.MENUS
    CHOICE_7 = "choice 7", "Choice 7", pygame.KSCAN_7, Mode.PHALANX | Mode.MENUS
    CHOICE_8 = "choice 8", "Choice 8", pygame.KSCAN_8, Mode.PHALANX | Mode.MENUS
    CHOICE_9 = "choice 9", "Choice 9", pygame.KSCAN_9, Mode.PHALANX | Mode.MENUS


CHOICES = tuple(Cmd(f"choice {number}") for number in range(1, 10))
"""For the rows of a short list, in order."""

CHORDS = {
    (pygame.KMOD_ALT, pygame.K_RETURN): Cmd.FULL_SCREEN,
    # macOS keeps F11 for itself.
    (pygame.KMOD_CTRL | pygame.KMOD_GUI, pygame.K_f): Cmd.FULL_SCREEN,
    **{
        (modifier, letter): command
        for modifier in (pygame.KMOD_CTRL, pygame.KMOD_GUI)
        for letter, command in (
            (pygame.K_a, Cmd.SELECT_ALL),
            (pygame.K_c, Cmd.COPY),
            (pygame.K_x, Cmd.CUT),
            (pygame.K_v, Cmd.PASTE),
            (pygame.K_f, Cmd.FIND),
        )
    },
}
"""By the letter on the key and not by its place, as in every other program."""

GAMEPAD = {
    "A": (Cmd.CONFIRM,),
    "B": (Cmd.BACK,),
    "X": (Cmd.LIST_COMMANDS,),
    "Y": (Cmd.END_TURN, Cmd.GO_ON, Cmd.PLAY, Cmd.YES),
    "Start": (Cmd.BACK,),
    "Up": (Cmd.UP,),
    "Down": (Cmd.DOWN,),
    "Left": (Cmd.LEFT,),
    "Right": (Cmd.RIGHT,),
    "LB": (Cmd.FOCUS_PREVIOUS,),
    "RB": (Cmd.FOCUS_NEXT,),
    "LT": (Cmd.PAGE_UP, Cmd.ZOOM_OUT),
    "RT": (Cmd.PAGE_DOWN, Cmd.ZOOM_IN),
    "LS": (Cmd.UNDO, Cmd.SKIP, Cmd.START),
    "RS": (Cmd.INSPECT, Cmd.END),
    "RS up": (Cmd.LOOK_UP,),
    "RS down": (Cmd.LOOK_DOWN,),
    "RS left": (Cmd.LOOK_LEFT,),
    "RS right": (Cmd.LOOK_RIGHT,),
}
"""By the names on an Xbox pad. View, held, is Shift. Every other command is on the list that X opens."""

REPEATING = {
    *(Cmd.UP, Cmd.DOWN, Cmd.LEFT, Cmd.RIGHT, Cmd.FOCUS_NEXT, Cmd.FOCUS_PREVIOUS),
    *(Cmd.ERASE, Cmd.ERASE_AHEAD, Cmd.PAGE_UP, Cmd.PAGE_DOWN, Cmd.ROUND_BACK, Cmd.ROUND_ON),
}
"""Any other command, held down, would go on into the next turn."""


def key_of(command: Cmd, moved: Mapping[str, int]) -> int:
    """`moved` are the keys in the player's settings."""
    return moved.get(command, command.key) if command.mode else command.key


def rebound(moved: Mapping[str, int], command: Cmd, key: int) -> dict[str, int]:
    """Any command that `key` would then clash with changes places with this one, and so on in turn."""
    keys = {it: key_of(it, moved) for it in Cmd}
    other = {keys[command]: key, key: keys[command]}
    moving = [command]
    for mover in moving:
        clashing = (it for it in Cmd if keys[it] == other[keys[mover]] and it.mode & mover.mode)
        moving += [it for it in clashing if it not in moving]
    keys |= {it: other[keys[it]] for it in moving}
    return {it.value: its for it, its in keys.items() if its != it.key}
