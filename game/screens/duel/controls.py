"""The table of the duel's controls."""

CONTROLS = (
    ("Move, or attack a foe", "Click", "Use {arrows}, then {confirm}"),
    ("Cursor to each man", "Point at him", "{next man}, or {shift} and {arrows}"),
    ("The forecast’s sums", "Sums, at its foot", "{sums}"),
    ("Choose an action", "Click it on the bar", "{basic|aggressive|restrained}…; again for the next foe"),
    ("Change weapon", "The tabs over the bar", "{change weapon}"),
    ("Set a waypoint", "Waypoint, or Shift-click", "{waypoint}"),
    ("Back out", "Right-click", "{back}"),
    ("Undo a move", "Undo", "{undo}"),
    ("A hint, or hotseat’s recap", "Hint, or Recap", "{hint|recap}"),
    ("End the turn", "End turn", "{end turn}"),
    ("Parry, give ground, taunt", "Above End turn", "{parry|give ground|taunt}, then {confirm}"),
    (
        "Second wind, call for weapon",
        "Above the log",
        "{second wind|call for weapon}, then {confirm}",
    ),
    ("Inspect a man", "Right-click him", "{inspect}"),
    ("Explain a term", "Rest the pointer on it", "{focus next}, then {arrows}"),
    ("Pan", "Drag", "{look}"),
    ("Zoom", "Wheel", "{zoom in|zoom out}"),
    ("See it all, or give the camera back", "Wide, or Auto", "{wide view}"),
    ("Hurry an animation", "Click", "{confirm} or {end turn}"),
    ("Full screen", "Menu, then Settings", "{toggle full screen}"),
)
