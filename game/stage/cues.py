"""Every sound of the arena and the field."""

from game.engine.sound.cues import BaseCue, Kind


class Cue(BaseCue):
    STEP = "step", Kind.STEP
    SWING = "swing", Kind.MOVEMENT
    JAVELIN = "javelin", Kind.MOVEMENT
    NET = "net", Kind.MOVEMENT
    DRAW = "draw", Kind.MOVEMENT
    DROP = "drop", Kind.MOVEMENT
    SCUFFLE = "scuffle", Kind.MOVEMENT
    GUARD = "guard", Kind.MOVEMENT
    SHUFFLE = "shuffle", Kind.MOVEMENT
    BACKSTEP = "backstep", Kind.MOVEMENT
    RIPOSTE = "riposte", Kind.MOVEMENT
    STAGGER = "stagger", Kind.MOVEMENT
    SKID = "skid", Kind.MOVEMENT
    HEAVE = "heave", Kind.MOVEMENT
    WHIRL = "whirl", Kind.MOVEMENT
    RIP = "rip", Kind.MOVEMENT
    RATTLE = "rattle", Kind.MOVEMENT
    BOW = "bow", Kind.IMPACT
    SHIELD = "shield", Kind.IMPACT
    ARMOUR = "armour", Kind.IMPACT
    FLESH = "flesh", Kind.IMPACT
    KICK = "kick", Kind.IMPACT
    SNAP = "snap", Kind.IMPACT
    FALL = "fall", Kind.IMPACT
    LASH = "lash", Kind.IMPACT
    PARRY = "parry", Kind.IMPACT
    TAUNT = "taunt", Kind.IMPACT
    RALLY = "rally", Kind.IMPACT
    SLAM = "slam", Kind.IMPACT
    SPIKES = "spikes", Kind.IMPACT
    TRAPDOOR = "trapdoor", Kind.IMPACT
    FLARE = "flare", Kind.IMPACT
    VOLLEY = "volley", Kind.IMPACT
    GASP = "gasp", Kind.CRY
    CHEER = "cheer", Kind.CRY
    JEER = "jeer", Kind.CRY
    WAR_CRY = "war-cry", Kind.CRY
    HORN = "horn", Kind.HORN
    FANFARE = "fanfare", Kind.HORN
    SALPINX = "salpinx", Kind.HORN
    CRASH = "crash", Kind.CRASH
    WIND = "wind", Kind.AIR
    MURMUR = "murmur", Kind.AIR
    ROAR = "roar", Kind.CHORUS
    PAEAN = "paean", Kind.CHORUS
    PANIC = "panic", Kind.CHORUS
    PANTING = "panting", Kind.RUMBLE
    PIPES = "pipes", Kind.RUMBLE
    TRAMP = "tramp", Kind.RUMBLE
    RUSH = "rush", Kind.RUMBLE
    DIN = "din", Kind.RUMBLE

    @property
    def crowd(self) -> bool:
        return self.kind in (Kind.CRY, Kind.CHORUS) or self in (Cue.MURMUR, Cue.DIN)

    @property
    def in_step(self) -> bool:
        return self in (Cue.PAEAN, Cue.PIPES, Cue.TRAMP)
