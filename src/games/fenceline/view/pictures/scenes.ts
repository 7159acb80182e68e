import type { MapId } from "../../rules/expedition/maps.ts";
import type { Look } from "../looks.ts";

/** A wide field shows a picture's middle 64 rows, and an upright one its middle 64 columns. */
export const SCENE_SIZE = 96;

const DAY = "blue F0 sky F4 26 ice F44 62";
const NIGHT = "navy F0 indigo F36 70 ice S46 0 60";
const SUNSET = "violet F0 pink F12 34 orange F44 58 yellow F58 68";
const DEEP = "teal F0 blue F16 40 indigo F56 84";

/** What each map's land uncovers, in the strokes of `sketch`, and the look that suits it. */
export const SCENES: Readonly<Record<MapId, [Look, string]>> = {
  meadow: [
    "day",
    `${DAY} yellow O76 25 7 white C16 32 6 C84 46 4 C30 12 5 lime H62 3 70 green H69 2 50 20
    sand! P38 72 42 38 54 38 58 72 red! P39 39 48 28 57 39 brown! R45 63 6 9 blue! R46 53 4
    white! P46 36 33 23 28 28 42 39 P50 36 63 23 58 18 47 32 P50 39 63 52 68 47 54 36 P46 39 33 52 38 57 49 43
    brown L1 33 23 62 51 L1 62 23 33 51 yellow! O48 37.5 2 pine F75 red H78 1 5 pine F81 yellow H84 1 5 pine F87
    pink H90 1 5 pine F93 pine= L1 10 68 10 75 L1 20 66 20 75 L1 29 69 29 75
    red!= P7 63 9 65 10.5 62 12 65 14 63 13 69 8 69 yellow!= P17 60 19 62 20.5 59 22 62 24 60 23 66 18 66
    pink!= O29.5 67 2.5 3`,
  ],
  stones: [
    "day",
    `${DAY} pine C10 44 10 C84 44 12 green C30 44 6 C64 44 6 teal F44 sky S30 46 96 5 white C46 14 6
    pine= L1 8 62 9 30 L1 15 66 14 38 brown!= L3 9 28 9 35 L3 14 37 14 43 pine! O48 71 30 8 O20 89 12 4 O78 87 9 3
    green!= O33 63 7 6 O30 70 7 2 green! O48 58 14 13 lime O48 62 8 8 green!= O48 46 18 10 O37 37 6
    green= L3 39 60 40 71 white= O37.5 37 4 ink= O38.5 37.5 2 2.5 L1 38 47 42 50 48 51 pink= O34.5 47 2.5 1.5
    yellow! P43 35 42 28 45.5 31 48 26 50.5 31 54 28 53 35 pink! P68 70 65 62 71 65 74 58 77 65 83 62 80 70
    yellow O74 68 2`,
  ],
  racetrack: [
    "day",
    `${SUNSET} white C14 40 6 C82 30 5 C26 10 5 plum H72 4 60 pine H79 3 44 9 green H88 2 70
    brown= L1 42 60 44 67 red! O48 37 19 P32 47 64 47 53 60 43 60 white O48 38 13 20 P38 50 58 50 51 60 45 60
    blue O48 38 6 20 R46 55 4 5 yellow! R42 58 12 2 orange O48 63 1.5 2 sand! O45 66 2 O51 66 2 tan! R42 68 12 7
    brown R42 70 12 1 teal! O78 52 5 P74 55 82 55 78 60 yellow O78 52 2 5 brown R77 61 2 ink L1 14 24 17 26 20 24 L1 22 30 24 32 27 30`,
  ],
  twoRooms: [
    "night",
    `${NIGHT} sand O54 40 25 tan O70 32 3 O73 46 2 navy T12 96 34 T84 96 40 T34 99 18 T60 99 20
    brown! L5 0 72 40 69 80 71 L2 70 70 82 62 L7 3 0 2 96 green! O85 60 4 2 O84 73 4 2 O20 65 4 2
    brown!= O48 52 15 17 O48 38 15 11 P33 35 33 22 43 29 tan O48 57 9 11 plum!= O34 54 4 10
    sand= O41 38 7 white= O41 38 5 ink= O42 38 3 white R40 36 2 R52 36 2 orange! P45 42 51 42 48 48
    brown= L1 42 54 44 56 46 54 L1 45 60 47 62 yellow!= R41 68 4 3`,
  ],
  pond: [
    "handheld",
    `${DAY} white C20 28 6 C60 10 5 lime H62 2 40 green F70 pine= L2 6 72 4 50 L2 11 72 14 54 lime S30 74 96 2
    sand! L9 26 67 62 67 67 60 68 50 P14 72 26 63 30 72 L2 65 48 62 37 L2 71 48 75 37
    white! O62 35 3 O75 35 3 ink R62 34 2 R75 34 2 L1 66 53 68 55 71 53 pink O64.5 53 1.5
    orange! O42 49 18 brown L2 56 60 57 48 52 38 42 35 33 40 30 49 34 58 42 60 49 55 49 47 43 43 38 47 39 52 43 52
    yellow O36 34 3 1.5 white! R85 62 4 9 red! C87 62 5`,
  ],
  stampede: [
    "day",
    `${DAY} white C30 30 5 C66 10 6 grey P-6 66 16 36 36 66 P56 66 82 42 104 66 white P11 43 16 36 21 43
    lime H64 2 60 green H73 1 40 pine S30 76 96 2 teal! R34 62 6 12 R52 62 6 11
    teal! O42 56 18 12 L9 54 52 61 42 62 28 O66 26 9 6 P28 48 18 56 6 54 16 63 30 65 R27 60 7 15 R46 62 7 13
    ice O32 50 2 O40 48 2.5 O47 51 2 O38 55 1.5 white O65.5 24 2 ink R66 23 1 2 L1 68 29 73 28 pink O63 28 2 1
    white! O73 70 6 7 lime! O73 63 4 O77 64 3 2 ink R74 61 1 2 white P67 68 70 66 73 69 76 66 79 69 78 73 68 73`,
  ],
  orchard: [
    "day",
    `${DAY} pine T8 70 44 T88 70 50 green T22 70 28 T74 70 30 lime F68 white C50 12 6 S24 72 96
    brown!= O48 62 17 15 O33 74 7 5 tan= O32 74 3 brown!= O48 38 15 13 O35 26 5 tan= O35.5 26.5 2.5 O48 43 7 5
    ink= O41.5 36 1.5 2 O48 41 3 2 L1 47 43 45 45 pink= O37 42 2 1 orange! O48 66 9 R41 56 14 3
    yellow R41 55 14 4 L2 44 58 44 63 L2 51 58 51 61 brown!= O37 63 4 5
    white! O71 24 2 O25 44 2 yellow! O71 28 4 3 O25 48 4 3 ink R70 25 1 6 R72 25 1 6 R24 45 1 6 R26 45 1 6`,
  ],
  fourRooms: [
    "night",
    `${NIGHT} sand O73 27 8 navy O77 24 7 pine T10 72 40 T24 70 26 T86 72 36 ice H70 2 80 white H80 2 50 S40 0 70
    orange! L11 56 70 68 66 72 56 white! P66 55 74 42 79 56 72 58 orange! O46 62 12 14 white P39 48 53 48 46 68
    orange!= P31 41 33 21 43 31 48 30 48 52 ink= P34 32 35 25 39 31 L3 42 68 42 75
    white= P32 41 41 42 48 49 48 52 ink= O48 50 2 1.5 L1 39 39 41 37 43 39`,
  ],
  switchback: [
    "night",
    `${NIGHT} white O24 26 5 slate P10 64 44 26 66 50 78 38 104 64 white P37 34 44 26 52 35 46 33 42 37
    pine T8 68 34 T88 68 36 T76 66 22 F64 green O58 74 30 8 teal! P28 42 16 72 52 72 40 42 orange! P40 42 26 72 54 72
    brown P40 52 34 72 46 72 yellow P40 60 37 72 43 72 brown L1 40 42 40 35 red P41 35 47 37 41 39
    red! P61 72 60 64 64 66 67 54 71 64 74 61 74 72 yellow P63 72 67 62 71 72 R66 49 1 R70 52 1 R68 44 1
    brown! L2 59 75 75 72 L2 60 72 76 75 lime S14 76 96`,
  ],
  stables: [
    "day",
    `${DAY} green T6 72 54 T90 72 60 lime H70 2 60 yellow S20 74 96 tan P44 76 52 76 62 96 40 96
    slate! R60 19 5 12 white O66 14 3 O71 9 4 sand! P36 44 60 44 64 76 32 76
    red!= P48 20 38 22 28 29 22 39 21 45 26 48 48 49 white O36 30 4 3 O55 27 4 3 O47 40 5 4 O66 39 4 O28 41 3
    brown! O48 64 5 R43 64 10 12 yellow R50 68 2 sky!= O38.5 56 3 white= R38 53 1 6
    white!= R18 70 3 6 orange!= C19.5 70 3`,
  ],
  warren: [
    "handheld",
    `${DAY} white C76 28 6 C30 12 5 lime H64 2 50 green F73 lime S30 76 96 2 tan! R30 70 5 R50 70 5
    sand! P54 50 68 58 78 62 70 69 52 72 26 72
    brown! P22 71 14 66 20 62 12 55 20 53 16 44 25 45 25 36 32 41 36 32 41 39 48 32 50 41 58 38 57 47 63 48 56 55 57 64 50 71
    tan L1 26 60 22 57 L1 32 52 29 47 L1 42 50 42 45 L1 36 64 32 60 L1 47 60 47 54 tan! O59 55 2.5
    ink O78 62 2.5 O66 60 1.5 L1 68 66 71 66 red! O37 30 6 O42 30 5 green! O44 21 3 1.5 brown R39 21 1 4 white R34 27 2`,
  ],
  hive: [
    "day",
    `${DAY} white C14 28 5 C40 8 5 lime H74 3 50 green F84 pine! L3 44 56 45 96 green! O34 72 8 3 O56 76 8 3
    pine= L1 8 66 8 84 yellow!= O8.5 64 6 brown= O8.5 64 3
    yellow! L7 44 25 44 61 L7 26 43 62 43 L7 31 30 57 56 L7 57 30 31 56 orange L3 37 28 51 58 L3 51 28 37 58 L3 29 36 59 50 L3 29 50 59 36
    brown! O44.5 43.5 11 ink R39 40 2 3 R48 40 2 3 L1 40 47 44 49 48 47 pink O37 46 2 1 O52 46 2 1
    white! O70 22 3 4 O76 22 3 4 yellow! O72 30 7 5 ink R71 25 2 10 R75 26 2 8 R67 28 1 2 P79 29 83 30 79 32`,
  ],
  dunes: [
    "night",
    `${NIGHT} sand= P48 29 0 18 0 40 blue H68 1 12 navy H80 1 14 ice S24 70 96 4
    slate! P24 80 30 68 40 66 62 67 74 80 white! P40 69 43 36 53 36 56 69 red P42.3 42 53.7 42 54.3 49 41.7 49 P41 56 55 56 55.7 63 40.4 63
    yellow! R44 26 8 white R46 28 4 slate! R40 34 16 2 red! P42 25 48 18 54 25 brown R46 63 4 6 navy R47 51 2 3
    white! R59 62 9 6 red! P57 62 63 56 70 62 yellow R62 64 2 white H80 1 9 navy H82 1 9`,
  ],
  archipelago: [
    "day",
    `${DAY} yellow O22 28 7 white C86 54 5 C60 10 6 blue F60 teal F72 90 ice S26 62 96 4 O48 72 33 8 sand! O48 70 27 7
    tan! L4 48 69 49 54 54 38 brown L1 47 62 50 62 L1 47 54 51 55 L1 50 46 53 47
    green! P55 35 44 28 34 33 31 42 42 35 P55 35 64 27 75 31 79 41 67 35 P55 35 49 22 40 21 48 29 P55 35 59 21 69 20 62 29 P55 34 43 39 41 49 P55 34 66 39 68 49
    brown! O52 39 2.5 O57 39 2.5 red! O33 69 4 2.5 O27 65 2 O39 65 2 white R31 65 1 2 R34 65 1 2
    brown! R58 63 11 8 yellow R58 66 11 1 R62 65 3`,
  ],
  nautilus: [
    "day",
    `${DAY} white C76 26 6 C22 10 5 teal H62 1 14
    blue! O40 56 23 16 P52 46 66 56 71 46 76 46 73 62 56 70 P73 48 63 41 64 35 73 41 83 35 83 42
    ice P19 61 34 63 58 65 46 71 32 71 23 67 ink O30.5 55 1.5 2 L1 18 59 26 62 33 61 pink O35 58 2 1
    indigo! P42 61 52 62 50 69 white! L2 36 37 36 27 32 22 27 24 L2 36 27 41 22 46 24 O24 29 1.5 O49 29 1.5
    white H71 1.5 12 teal H73 1.5 12 blue F82 94 ice S16 76 96 4`,
  ],
  harbour: [
    "handheld",
    `${DAY} white C12 34 5 C86 28 5 blue F64 brown! R37 20 2 42 R57 24 2 38 L1 70 60 82 53
    white! P28 27 46 27 49 33 46 39 28 39 31 33 P25 42 47 42 50 49 47 56 25 56 28 49 P52 31 65 31 68 42 65 55 52 55 54 43 P69 36 80 53 70 55
    red! P39 18 48 21 39 23 P59 23 66 25 59 27 brown! P18 54 30 54 31 60 74 60 66 74 26 74
    yellow R22 62 49 1 O36 67 1.5 O46 67 1.5 O56 67 1.5 white H72 1.5 12 blue H74 1.5 12 ice S20 78 96 4`,
  ],
  atoll: [
    "night",
    `${DEEP} sand H78 2 50 green= L2 8 80 11 70 7 60 10 50 L2 16 80 14 70 17 64 pink! L2 74 80 74 68 L2 74 75 68 69 L2 74 74 80 66
    grey! L2 46 32 46 22 53 22 orange! P22 48 15 40 15 58 yellow! O48 49 27 13 P38 38 40 30 54 30 57 38
    orange R25 55 46 2 slate! O35 47 4 O48 47 4 O61 47 4 ice O35 47 3 O48 47 3 O61 47 3 O10 36 2 O15 28 1.5 O11 21 2.5 O70 12 2
    red! O34 70 4 2.5 P31 70 26 67 26 73 O78 28 4 2.5 P81 28 86 25 86 31 white R36 69 1 R75 27 1`,
  ],
  deep: [
    "night",
    `${DEEP} sand H77 2 60 green= L2 6 80 9 68 5 58 8 46 ice O22 30 2 O26 22 1.5 O74 26 2.5 O70 14 2
    plum!= L4 42 52 38 68 30 76 24 73 pink!= L5 38 50 28 60 20 57 19 49 L5 44 52 43 66 39 74 O48 40 16 17
    white= O41 43 4 ink= O42 44 2 2.5 L1 45 50 47 52 red= O36 49 2 1 white O41 29 3 2 violet O54 29 2 O58 34 1.5
    yellow! P72 66 74 71 79 71 75 74 77 79 72 76 67 79 69 74 65 71 70 71`,
  ],
  hourglass: [
    "day",
    `${SUNSET} white O70 30 8 sand! P-2 66 26 30 56 66 P62 66 80 46 100 66 tan P26 30 56 66 36 66 P80 46 100 66 86 66
    sand H66 2 70 tan H84 3 60 20
    brown! O50 57 12 6 O45 50 4 5 O55 50 4 5 L4 60 58 66 55 67 45 O70 44 5 3 L2 41 60 40 76 L2 45 60 46 75 L2 55 60 54 76 L2 59 60 61 75 L1 38 56 35 63
    red! R47 51 6 9 yellow R47 58 6 1 white R69 42 2 ink R70 43 1 green! L3 22 76 22 60 L2 22 70 17 69 17 64 L2 22 67 27 66 27 62`,
  ],
  crossroads: [
    "handheld",
    `${DAY} grey P-4 70 12 42 30 70 P66 70 86 38 106 70 green F68 slate F76 green F79 lime S20 82 96 2
    white! O62 27 4 O53 22 6 5 O39 19 8 5 O20 14 8 4 blue! R-2 52 18 17 sand R2 55 4 R9 55 4
    slate! P60 48 58 34 70 34 68 48 yellow! O49 47 4 pine! R36 48 36 18 O71 57 5 9 red! R21 40 17 26
    slate! R18 37 23 3 white R25 44 9 8 yellow R46 48 2 18 R58 48 2 18 O77 52 2 red! P70 66 75 66 83 75 70 75
    ink O30 68 8 O49 71 5 O62 71 5 O7 72 4 grey O30 68 5 O49 71 3 O62 71 3 O7 72 2 white L1 30 70 62 71`,
  ],
  labyrinth: [
    "night",
    `${NIGHT} teal L9 0 30 20 20 44 26 70 16 96 24 lime L2 0 34 20 24 44 30 70 20 96 28 sky P-4 66 10 46 26 66 P70 66 88 50 100 66
    ice F64 white H72 2 60 slate! O40 55 14 20 O40 38 10 P28 46 19 62 28 60 P52 46 62 54 52 60
    white O40 60 9 14 O36 39 4 5 O44 39 4 5 ink R36 37 2 R42 37 2 orange! P37 41 43 41 40 45 O34 75 4 1.5 O46 75 4 1.5
    red! R31 47 18 3 R44 48 4 10 grey! O67 67 8 9 slate! O67 58 6 white O67 59 4 3 ink R64 58 1 R69 58 1 orange R66 60 2 R62 75 4 2 R68 75 4 2`,
  ],
  crater: [
    "day",
    `${DAY} white C12 30 5 C84 36 5 C56 8 5 lime H70 2 60 pine= T8 74 22 green F76 sand P43 74 53 74 62 96 34 96
    white! R41 32 14 24 blue! P39 32 48 19 57 32 grey!= R30 54 18 21 R33 51 3 R39 51 3 R45 51 3
    white!= R21 44 11 31 red!= P19 44 26.5 29 34 44 ink= R26 23 1 6 R25 50 3 5 R25 62 3 4 O48 41 2 4
    yellow= P27 23 33 25 27 27 brown! O48 66 5 R43 66 10 9 slate= R34 60 4 1 R36 67 4 1 R47 62 1 13`,
  ],
  gauntlet: [
    "night",
    `navy F0 indigo F50 96 ice S70 0 96 orange! O74 30 8 sand L2 61 35 87 25 blue! O20 30 6 green O18 28 3 2 O23 33 2
    grey! O48 104 60 24 slate O26 90 5 2 O62 87 4 1.5 orange P41 62 55 62 48 80 yellow P44 62 52 62 48 73
    red!= P40 46 31 58 31 67 41 60 slate! R43 59 10 3 white!= P48 17 42 24 38 36 38 48 41 59 48 59
    red= P48 17 42 24 40.5 29 48 29 R47 50 1 13 slate! O48 39 5 sky O48 39 4 lime O48 40.5 3 2.5 ink= R46 39 1
    yellow L1 22 52 22 58 L1 19 55 25 55 L1 74 58 74 62 L1 72 60 76 60`,
  ],
  lair: [
    "night",
    `navy F0 plum F24 54 red F60 74 yellow S30 0 50 slate! P48 72 68 38 78 38 100 72 grey C76 24 6
    orange P68 38 78 38 80 48 76 45 74 56 71 44 66 47 O73 33 2 4 yellow O73 36 1.5 3 brown F70
    yellow! O44 78 32 9 white S12 72 80 violet! P36 54 18 30 16 44 10 48 18 52 16 58 sand! P38 28 36 19 43 26 P46 26 47 18 51 27
    green! O40 60 13 12 L5 32 68 20 68 14 62 L9 43 52 45 38 O45 33 9 8 O54 36 8 5 O34 71 6 3 O49 71 6 3
    lime O45 60 6 9 white O46 31 3 ink R47 30 2 3 R59 33 1 L1 51 38 59 38 pink O45 37 2 1 red! O64 72 3 sky! O24 76 2.5`,
  ],
};
