"""Several ways to tell each line of the tables. {a} strikes, {t} is struck, and {b} stands behind {a}.

Helmet results befall the bareheaded too, so those have words of their own.
"""

from game.rules.phalanx.terms import FollowUp, Result

RESULTS = {
    Result.CLEAN_MISS: (
        "{a}’s spear hisses past {t}’s ear.",
        "{t} ducks, and {a} stabs the dust above him.",
        "{a} lunges high at {t} and finds only air.",
    ),
    Result.GLANCES_OFF: (
        "{a}’s point skids over {t}’s shield rim and away.",
        "{t} tilts his shield, and {a}’s spear screeches off it.",
        "{a} scores a bright line across {t}’s blazon, and no more.",
    ),
    Result.STUCK_IN_SHIELD: (
        "{a}’s spear thuds into {t}’s shield and stays there.",
        "{a} buries his spearhead in the wood of {t}’s shield.",
        "{t} takes the thrust square on his shield, and {a}’s point bites fast.",
    ),
    Result.HELMET_KNOCKED_ROUND: (
        "{a}’s spear wrenches {t}’s helmet across his eyes.",
        "{a} clips the helmet, and all {t} can see is bronze.",
        "A clang: {a} has spun {t}’s helmet half way round.",
    ),
    Result.CHEST_PIERCED: (
        "{a}’s spear bursts the edge of {t}’s shield and finds his ribs.",
        "{t}’s shield splinters at the rim, and {a}’s point goes on into his chest.",
        "{a} leans on the shaft until it is through the shield and into {t}.",
    ),
    Result.FACE_SPLIT: (
        "{a} drives his spear between {t}’s eyes. He drops without a sound.",
        "{t} looks over his shield once too often. {a} kills him where he stands.",
        "{a}’s point takes {t} full in the face, and the ranks close over him.",
    ),
    Result.RINGS_OFF: (
        "{a}’s sword clangs off {t}’s bronze.",
        "{a} hacks at {t}’s head and strikes sparks from his shield.",
        "{t} sways back, and {a}’s blade whistles by.",
    ),
    Result.LODGED_IN_SHIELD: (
        "{a}’s sword bites into the rim of {t}’s shield and jams.",
        "{a} chops down, and {t}’s shield grips the blade like a log.",
        "{t} throws up his shield, and {a}’s edge sinks into it.",
    ),
    Result.SHOULDER_CUT: (
        "{a}’s sword comes over the shield and into {t}’s shoulder.",
        "{a} misses the head and opens {t} at the collarbone.",
        "{t} jerks his head aside, and {a}’s blade falls on his shoulder.",
    ),
    Result.SKULL_CLEFT: (
        "{a} brings his sword down through the crown of {t}’s head.",
        "One stroke from {a} lays {t}’s skull open. He is dead before he falls.",
        "{a} rises on his toes and splits {t} to the brows.",
    ),
    Result.BRUISED_FISTS: (
        "{a} skins his knuckles on {t}’s shield.",
        "{a} flails at {t}, and is the only one who bleeds.",
        "{a} kicks, claws and bites, and {t} hardly notices.",
    ),
    Result.HELMET_PUNCHED_ROUND: (
        "{a}’s fist slews {t}’s helmet over his eyes.",
        "{a} hammers {t}’s helmet sideways with the heel of his hand.",
        "{a} lands a wild swing, and {t} is left staring at the inside of his helmet.",
    ),
    Result.STRUCK_GROUND: (
        "{a} stabs low, and ploughs the earth between {t}’s feet.",
        "{a}’s spear dips too far and digs in before {t}.",
        "{t} beats the thrust down, and {a}’s point goes into the dirt.",
    ),
    Result.LOW_MISS: (
        "{a} jabs under the shield, but {t} has drawn back his leg.",
        "{a}’s spear slides harmlessly between {t}’s knees.",
        "{t} drops his shield a hand’s breadth, and {a}’s low thrust goes wide.",
    ),
    Result.LEG_GOUGED: (
        "{a}’s spear scores {t}’s thigh, no deeper than a thorn.",
        "{a} nicks {t} above the knee, and only angers him.",
        "Blood runs down {t}’s shin from {a}’s spear, but the leg holds.",
    ),
    Result.LEG_BROKEN: (
        "{a}’s thrust snaps {t}’s leg. He goes down, and a butt-spike ends it.",
        "{t}’s knee gives way to {a}’s spear, and the bronze spike comes down after him.",
        "{a} shatters {t}’s shin, turns the spear over, and pins him to the field.",
    ),
    Result.GROIN_SPEARED: (
        "{a}’s spear goes in beneath {t}’s shield. He folds over it and dies.",
        "{t} guards his head, and {a} kills him from below.",
        "{a} thrusts low and deep, and {t}’s life runs out between his hands.",
    ),
    Result.WEAK_THRUST: (
        "{a} pokes under {t}’s shield with a blade that was made to chop.",
        "{a}’s sword is too short to reach past {t}’s guard.",
        "{a} prods at {t}’s belly and barely scratches him.",
    ),
    Result.GROIN_STABBED: (
        "{a} crowds in and works his sword up under {t}’s shield. {t} sags, dead.",
        "{t} never sees {a}’s low stab, and does not get up from it.",
        "{a} drops to one knee and kills {t} with the point.",
    ),
    Result.SHIELD_IN_THE_WAY: (
        "{a} lashes out with a foot and meets {t}’s shield.",
        "{a} scrabbles at the rim, but {t} keeps his shield between them.",
        "{a} dives for the legs, and {t} butts him off.",
    ),
    Result.ANKLE_SWEPT: (
        "{a} hooks {t}’s ankle and dumps him on his back.",
        "{a} scythes {t}’s feet from under him.",
        "{t} trips over {a}’s outflung leg and crashes down.",
    ),
    Result.KNEED_AND_THROWN: (
        "{a} doubles {t} with a knee, flings him down and stamps until he is still.",
        "{a} has no weapon and needs none: a knee, a heave, a heel, and {t} is dead.",
        "{t} crumples over {a}’s knee and dies under his feet.",
    ),
}

BAREHEADED = {
    Result.HELMET_KNOCKED_ROUND: (
        "{a}’s spear lays {t}’s scalp open, and blood sheets into his eyes.",
        "{a} gashes {t}’s bare brow, and {t} sees nothing but red.",
        "{a}’s point grazes {t}’s forehead and blinds him with his own blood.",
    ),
    Result.HELMET_PUNCHED_ROUND: (
        "{a}’s fist splits {t}’s eyebrow and fills his eyes with blood.",
        "{a} rakes {t}’s bare face, and {t} cannot see.",
        "{a} butts {t} on the brow and leaves him blinking blood.",
    ),
}

SEQUELS = {
    FollowUp.SPEAR_PULLED_FREE: (
        "{a} wrenches it out.",
        "With a twist, {a} has it back.",
        "It tears loose in a spray of splinters.",
    ),
    FollowUp.SPEAR_SMASHED: (
        "{t} smashes the shaft, and {a} gropes for his sword.",
        "{t} heaves his shield round and the ash snaps.",
        "One blow from {t} leaves {a} holding a stick.",
    ),
    FollowUp.SIGHT_REGAINED: (
        "{t} crouches behind his shield until he can see.",
        "{t} paws his eyes clear just in time.",
        "{t}’s neighbour covers him while he recovers.",
    ),
    FollowUp.THROAT_SPEARED: (
        "The next thrust takes him in the throat.",
        "He lifts his chin to see, and {a} kills him.",
        "He never sees the point that opens his neck.",
    ),
    FollowUp.CHEST_HURT: (
        "It grates on bone. {t} is hurt, but keeps his place.",
        "{t} drags himself off the point and stands, wheezing.",
        "It stops short of the heart, and {t} fights on in pain.",
    ),
    FollowUp.CHEST_MORTAL: (
        "It reaches the heart.",
        "{t} coughs once and slides down dead.",
        "The press holds {t} upright for a moment after he has died.",
    ),
    FollowUp.SWORD_PULLED_FREE: (
        "{a} rocks it loose.",
        "{a} plants a foot and hauls it out.",
        "It comes away with a chip of oak.",
    ),
    FollowUp.SWORD_BENT: (
        "{t} twists, the iron bends, and {a} has only his hands.",
        "{t} levers it into a hook. {a} throws it away.",
        "A wrench from {t} folds the blade, and {a} is unarmed.",
    ),
    FollowUp.SHOULDER_HURT: (
        "{t} howls, but keeps his shield up.",
        "The bone holds. {t} is hurt, and still standing.",
        "{t}’s arm runs red, but it still obeys him.",
    ),
    FollowUp.ARM_HEWN_OFF: (
        "The arm comes away, and {t} falls dead beside it.",
        "The blade does not stop until it has killed him.",
        "Shoulder and arm drop together, and {t} after them.",
    ),
    FollowUp.WRESTLED_DOWN: (
        "{a} drags him to the ground and tramples the life from him.",
        "{a} throws him blind among the feet, and he dies there.",
        "{a} bears him down and finishes it with his heel.",
    ),
    FollowUp.SPEAR_LIFTED: (
        "{a} snatches it up again.",
        "{t} stamps at it a moment too late.",
        "It comes up with a clod on the end.",
    ),
    FollowUp.SPEAR_TRODDEN: (
        "{t} stamps on the shaft and cracks it.",
        "It snaps under {t}’s foot, and {a} draws his sword.",
        "{t} puts his whole weight on it, and it breaks.",
    ),
    FollowUp.SPEAR_DRAWN_BACK: (
        "{a} whips the spear back.",
        "{t} chops at the shaft and misses.",
        "{a} recovers for another thrust.",
    ),
    FollowUp.SPEAR_CHOPPED: (
        "{t} slams his shield down and shears the shaft.",
        "Down comes {t}’s shield rim, and the spear is in two pieces.",
        "{t} pays him back by breaking the spear across.",
    ),
    FollowUp.BACK_ON_HIS_FEET: (
        "{t} rolls under his shield and scrambles up.",
        "The man behind hauls {t} to his feet.",
        "{t} is up again before anyone can profit by it.",
    ),
    FollowUp.SPEARED_FROM_SECOND_RANK: (
        "{b} reaches over from the rank behind and spears him dead.",
        "Before he can rise, {b}’s spear comes past {a} and kills him.",
        "{b}, a rank back, needs only one thrust.",
    ),
    FollowUp.STAMPED: (
        "{a} stamps on his neck, and that is the end.",
        "{a} is on him with both heels. He does not rise.",
        "He dies under {a}’s feet.",
    ),
}
