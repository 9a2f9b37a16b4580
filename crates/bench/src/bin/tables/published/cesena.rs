//! E. Cesena, Trace Zero Varieties in Pairing-based Cryptography, thesis, 2010, chapter 4. Times
//! are in microseconds, on its 32-bit Intel platform.

use super::Grid;

/// Table 4.1: each extension, and the cost of its S, M, I and σ.
pub const EXTENSIONS: [(&str, [&str; 4]); 5] = [
    ("r = 3, q = 2^m", ["3s", "5 to 6m", "3s + 9m + i", "negligible"]),
    ("r = 3, q = p", ["3s + 3m", "5 to 6m", "3s + 9m + i", "2m"]),
    ("r = 4, q = 2^m", ["4s", "9m", "25m + i", "negligible"]),
    ("r = 5, q = 2^m", ["5s", "14m", "39m + i", "negligible"]),
    ("r = 5, q = p", ["5s + 10m", "14m", "50m + i", "4m"]),
];

/// The columns of Table 4.3: at 80 and at 96 bits, an elliptic curve, its varieties with r = 3 and
/// r = 5, a curve of genus 2, and its variety.
#[rustfmt::skip]
pub const ORDINARY_LEVELS: [[&str; 5]; 2] = [
    ["ord-ec-b163", "ord-tzv3-b83", "ord-tzv5-b41", "ord-hec-b83", "ord-hec-tzv3-b41"],
    ["ord-ec-b191", "ord-tzv3-b97", "ord-tzv5-b47", "ord-hec-b97", "ord-hec-tzv3-b47"],
];

/// The columns of Tables 4.5 and 4.6: at 70, 80 and 96 bits, a curve and a variety.
pub const SUPERSINGULAR_LEVELS: [[&str; 2]; 3] =
    [["ec-b239", "tzv-b79"], ["ec-b307", "tzv-b103"], ["ec-b457", "tzv-b157"]];

/// The bits of security that the thesis gives those three levels.
pub const SUPERSINGULAR_BITS: [u32; 3] = [70, 80, 96];

/// Table 4.2, by the set whose coordinates lie in each field.
#[rustfmt::skip]
pub const FIELDS: Grid = Grid {
    sets: &[
        "ord-ec-b163", "ord-tzv3-b83", "ord-tzv5-b41", "ord-hec-b83", "ord-hec-tzv3-b41", "ec-b307", "tzv-b103",
        "ord-ec-b191", "ord-tzv3-b97", "ord-tzv5-b47", "ord-hec-b97", "ord-hec-tzv3-b47", "ec-b457", "tzv-b157",
    ],
    rows: &[
        ("σ", "field-frobenius/group", "-    0.01 0.01 -    0.01 -    0.01   -    0.01 0.01 -    0.01 -     0.02"),
        ("S", "field-square/group",    "0.03 0.05 0.04 0.02 0.03 0.05 0.05   0.03 0.04 0.04 0.01 0.03 0.19  0.10"),
        ("M", "field-mul/group",       "0.22 0.52 0.48 0.09 0.20 0.71 0.69   0.28 0.54 0.51 0.09 0.21 1.90  1.24"),
        ("I", "field-invert/group",    "1.60 1.30 1.44 0.54 0.48 4.93 1.77   1.97 1.36 1.57 0.60 0.55 11.87 3.38"),
    ],
};

/// The row I/M of Table 4.2.
pub const INVERSION_RATIOS: &str =
    "7.37 2.52 3.03 6.00 2.39 7.00 2.55   6.97 2.50 3.09 6.77 2.54 6.24 2.73";

/// Table 4.3.
#[rustfmt::skip]
pub const ORDINARY: Grid = Grid {
    sets: ORDINARY_LEVELS.as_flattened(),
    rows: &[
        ("negation",       "neg/affine",                      "0.01  0.01  0.02  0.01  0.02    0.01  0.02   0.02  0.01  0.02"),
        ("σ",              "frobenius/affine",                "-     0.01  0.02  -     0.02    -     0.02   0.02  -     0.02"),
        ("doubling",       "double/affine",                   "2.13  2.45  2.48  1.07  1.65    2.58  2.92   2.68  1.29  1.77"),
        ("addition",       "add/affine",                      "2.13  2.45  2.48  2.34  4.72    2.58  2.92   2.68  2.73  5.03"),
        ("affine, binary", "mul-unsplit/affine/binary",       "660.9 747.1 721.2 426.5 672.6   920.7 1021.1 965.8 640.9 823.3"),
        ("affine, NAF/JSF", "mul/affine/jsf",                 "601.2 337.7 253.0 364.0 351.6   858.9 512.9  311.4 539.5 415.1"),
        ("affine, w-NAF",  "mul/affine/wnaf",                 "542.5 318.8 200.1 309.7 313.5   771.4 474.2  242.0 451.7 370.4"),
        ("LD, NAF/JSF",    "mul/lopez-dahab/jsf",             "287.4 351.9 302.6 -     -       410.0 529.0  364.0 -     -"),
        ("LD, w-NAF",      "mul/lopez-dahab/wnaf",            "251.0 309.4 209.7 -     -       357.2 454.8  248.3 -     -"),
        ("eLD, NAF/JSF",   "mul/extended-lopez-dahab/jsf",    "282.4 344.8 312.2 -     -       403.1 483.9  376.6 -     -"),
        ("eLD, w-NAF",     "mul/extended-lopez-dahab/wnaf",   "244.9 300.0 208.1 -     -       354.4 409.7  248.3 -     -"),
        ("cLD, NAF/JSF",   "mul/compressed-lopez-dahab/jsf",  "-     323.6 275.4 -     -       -     487.1  336.6 -     -"),
        ("cLD, w-NAF",     "mul/compressed-lopez-dahab/wnaf", "-     297.6 209.7 -     -       -     435.5  252.5 -     -"),
    ],
};

/// Table 4.4, for the varieties with r = 3 at 96 bits. It has the best coordinates of the binary
/// one as cLD, with the figures that Table 4.3 has for eLD.
#[rustfmt::skip]
pub const CHARACTERISTICS: Grid = Grid {
    sets: &["ord-tzv3-b97", "ord-tzv3-p127"],
    rows: &[
        ("affine, binary",  "mul-unsplit/affine/binary",       "1021.1 1173.0"),
        ("affine, NAF/JSF", "mul/affine/jsf",                  "512.9  589.9"),
        ("affine, w-NAF",   "mul/affine/wnaf",                 "474.2  561.1"),
        ("cLD, NAF/JSF",    "mul/compressed-lopez-dahab/jsf",  "483.9  -"),
        ("cLD, w-NAF",      "mul/compressed-lopez-dahab/wnaf", "409.7  -"),
        ("cJ, NAF/JSF",     "mul/compressed-jacobian/jsf",     "-      503.8"),
        ("cJ, w-NAF",       "mul/compressed-jacobian/wnaf",    "-      481.3"),
    ],
};

/// Table 4.5.
#[rustfmt::skip]
pub const SUPERSINGULAR: Grid = Grid {
    sets: SUPERSINGULAR_LEVELS.as_flattened(),
    rows: &[
        ("negation",          "neg/affine",                "0.01  0.01    0.01   0.02    0.02   0.02"),
        ("σ",                 "frobenius/affine",          "-     0.01    -      0.02    -      0.02"),
        ("doubling",          "double/affine",             "0.13  0.15    0.21   0.20    0.81   0.40"),
        ("addition",          "add/affine",                "4.36  2.11    6.40   3.27    16.11  5.94"),
        ("affine, binary",    "mul-unsplit/affine/binary", "528.7 188.3   1030.5 378.3   4073.2 701.0"),
        ("affine, NAF/JSF",   "mul/affine/jsf",            "376.4 96.3    757.6  189.2   2911.7 380.1"),
        ("affine, w-NAF",     "mul/affine/wnaf",           "237.2 83.5    456.0  160.1   1702.5 320.9"),
        ("Jacobian, NAF/JSF", "mul/jacobian/jsf",          "500.4 194.7   843.8  385.6   4208.4 768.6"),
        ("Jacobian, w-NAF",   "mul/jacobian/wnaf",         "367.7 164.8   617.6  320.1   2887.8 625.0"),
        ("LD, NAF/JSF",       "mul/lopez-dahab/jsf",       "563.5 214.0   933.6  432.9   4391.4 853.0"),
        ("LD, w-NAF",         "mul/lopez-dahab/wnaf",      "393.8 175.5   649.9  345.6   2927.6 667.2"),
    ],
};

/// Table 4.6.
#[rustfmt::skip]
pub const PAIRINGS: Grid = Grid {
    sets: SUPERSINGULAR_LEVELS.as_flattened(),
    rows: &[
        ("t_N",         "pair/t_n",              "987.1  591.7   1576.4 1104.1   7250.2 3009.4"),
        ("eta",         "pair/eta",              "946.0  817.7   1513.3 1543.1   7094.7 4302.2"),
        ("eta_T",       "pair/eta_t",            "516.5  444.8   819.8  829.5    3785.2 2291.3"),
        ("a_opt",       "pair/a_opt",            "527.5  440.0   833.8  828.1    3788.1 2252.1"),
        ("eta (HLV)",   "pair/eta_hlv",          "1093.3 822.3   1696.4 1684.2   6690.2 4401.3"),
        ("eta_T (HLV)", "pair/eta_t_hlv",        "506.3  428.2   791.9  798.9    3609.0 2195.1"),
        ("t_TZV",       "pair/t_tzv_sequential", "-      751.3   -      1418.0   -      3985.8"),
        ("t_σ",         "pair/t_sigma",          "-      923.3   -      1749.3   -      4674.3"),
        ("t_TZV (Par)", "pair/t_tzv_par",        "-      300.6   -      553.3    -      1494.7"),
        ("t_E3 (Par)",  "pair/t_e3_par",         "-      339.0   -      609.7    -      1643.6"),
    ],
};
