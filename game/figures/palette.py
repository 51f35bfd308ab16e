"""The materials and their colours. A pixel is `material * TONES + tone`, and 0 is clear."""

import numpy as np

TONES = 6
RAMPS = {
    # Outline, deep, shade, mid, light, highlight: violet shadows and yellow lights.
    "none": "000000 000000 000000 000000 000000 000000",
    "skin": "2a121c 5e2a2c 8e4836 bc7048 de9a66 f6c894",
    "fair skin": "2e1620 6c3638 a25c4a ce8864 eab088 fcd8b4",
    "olive skin": "24121a 4e2828 7a4430 a2683e c68e58 e4ba80",
    "dark skin": "180c14 341a20 522c26 744230 9a6240 c48c5c",
    "bronze": "281418 52301e 8a5622 c48c2e eec654 fffad0",
    "steel": "161828 323a54 5a6884 90a0b4 cad8de ffffff",
    "iron": "100e18 22222e 3a3c4c 5a6070 8c94a0 d8e0e4",
    "leather": "1c1018 382020 563226 784a2e 9c6a40 c09260",
    "linen": "32242e 6a5a66 9e8e8c cebea8 eee2c6 fffaea",
    "red": "260c1a 501226 7e182a ae282c d64834 f07c50",
    "blue": "10122a 1a2650 22407a 2c64a0 4892c2 88cae0",
    "black": "0e0a12 16101a 221a26 342838 4c3e4c 6c5c66",
    "brown": "140a10 241418 382020 503026 6c4630 8c6440",
    "ginger": "28101a 52221c 84381c b05a20 d48434 f0b45c",
    "gold": "3a2018 74461e a8722a d8a43c f2cc62 fff0a8",
    "wood": "24141a 48281e 6e4426 966434 ba8a4c dab474",
    "fur": "1a141e 38303c 585058 7e7674 a69c90 d0c6b2",
    "blood": "1e0610 420a16 680e18 8e141a b42020 dc4434",
    "green": "101e1e 1c382c 305634 52783c 80a04c b8c870",
    "purple": "1c0e24 361844 562460 7a3678 a25692 cc88b0",
    "stone": "2e222e 5a4650 86706c b09880 d2bc98 eedeb8",
    "fresco": "28121c 42202a 5a262e 722e30 8a3c34 a8583e",
    "sand": "8a6244 aa8258 c6a06e d3b07c ddbd8a ead2a2",
    "patina": "14222a 22403e 38665a 568e78 84b698 c4e0bc",
    "grass": "40482c 5e6638 787c44 8c8a4c 9e9656 b8ac68",
    "rope": "2c1c1c 2c1c1c 3c2a24 503a2c 6c5238 907448",
    "cord": "6a5a66 9e8e8c cebea8 eee2c6 eee2c6 fffaea",
    # Only for the colours that people choose.
    "leaf": "0c1e18 123c22 1a602a 2c8834 58b044 a0dc70",
    "yellow": "38220e 7c5810 bc9414 e8c820 fae848 fffca8",
    "violet": "160c2c 2c1658 48228c 6a38b8 9660dc c8a0f4",
    "orange": "30120c 70280c b0480c e47014 fa9c30 ffcc78",
    "teal": "081c24 0c3c44 106468 18948c 3cc4b0 9cf0d8",
    "pink": "34102c 701c50 b03478 e05c9c f890bc ffcce0",
}
MATERIALS = {name: number for number, name in enumerate(RAMPS)}

PALETTE = np.array(
    [[*bytes.fromhex(tone), 255] for ramp in RAMPS.values() for tone in ramp.split()], np.uint8
)
PALETTE[:TONES] = 0

METALS = np.array([name in ("bronze", "steel", "iron") for name in RAMPS])
THREADS = np.array([name in ("rope", "cord") for name in RAMPS])
"""Drawn without an outline, which would clog a net and fatten a bowstring."""

HOLES = np.array([name == "none" for name in RAMPS])
SHADOWLESS = np.array([name in ("none", "cord") for name in RAMPS])

SHADOW = (58, 36, 72, 100)
