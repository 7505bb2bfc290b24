// The head. A face this small turns to mush when sculpted, so it is a drawing, with sculpted horns and ears.
#include "hero/anatomy.hpp"

namespace art::hero {
namespace {

/// Eye, teeth, nose and tongue; capitals are the lighter.
const std::vector<Ink> faceInks{{'e', &spirit, 4}, {'E', &spirit, 6}, {'w', &ivory, 4}, {'W', &ivory, 6},
                                {'k', &hair, 1},   {'K', &hair, 4},   {'r', &cloth, 1}, {'R', &cloth, 4}};

// clang-format off
const Drawing profile{{
    "...344565......... ..344565........ ..34565.......",
    "..233456654....... .233456654...... .230002564....",
    ".23400025654...... .2400025654..... .241eE004554..",
    ".23441eE004554.... .2341eE004554... .24521134456K.",
    ".224552113445665.. .2455211344566K. .1234322333kkk",
    ".123455433334444K. .123443333334kkk .122300W00W0..",
    ".12334432223333kkk .12232001123331. ..11223333w...",
    ".122332001123331k. ..112230W00W00.. ....112221....",
    "..1122230W000W00.. ...11223333w2...",
    "...1122333332w2... ....11122221....",
    ".....111222221...."}, faceInks};

const Drawing roar{{
    "...344565......... ..344565........ ..34565.......",
    "..233456654....... .233456654...... .23000256445K.",
    ".23400025654455K.. .240002565445K.. .241eE00354kkk",
    ".23441eE0035544kkk .2341eE003554kkk .245211323331.",
    ".2245521132333331. .24552113233331. .123400W00W0..",
    ".1234553000W00W0.. .123450000W0W0.. .12230rr..w...",
    ".1233430rrr...w... .123330rrr..w... ..1220rRR.....",
    ".1223320rrR....... ..12220rRR.W.... ...11230w0w...",
    "..112230rRRR.W.... ...112230w0w.... .....122332...",
    "...1122330w00w.... .....1123443....",
    ".....112334443.... .......1122.....",
    "........11222....."}, faceInks};

const Drawing wince{{
    "...344565......... ..344565........ ..34565.......",
    "..233456654....... .233456654...... .23004556445K.",
    ".23440045654455K.. .234004565445K.. .2444000354kkk",
    ".23444400035544kkk .234440003554kkk .240033323331.",
    ".2245003332333331. .24500333233331. .123400W00W0..",
    ".1234553000W00W0.. .123450000W0W0.. .12230rr..w...",
    ".1233430rrr...w... .123330rrr..w... ..1220rRR.....",
    ".1223320rrR....... ..12220rRR.W.... ...11230w0w...",
    "..112230rRRR.W.... ...112230w0w.... .....122332...",
    "...1122330w00w.... .....1123443....",
    ".....112334443.... .......1122.....",
    "........11222....."}, faceInks};

const Drawing still{{
    "...344565......... ..344565........ ..34565.......",
    "..233456654....... .233456654...... .234445564....",
    ".23444455654...... .2344455654..... .203330445544.",
    ".2340333304554.... .2303333045544.. .24000034456K.",
    ".224500003445665.. .2450000344566K. .1234322333kkk",
    ".123455433334444K. .123443333334kkk .122200000W0..",
    ".12334432223333kkk .12233221123331. ..11223333w...",
    ".122333221123331k. ..112200000W00.. ....112221....",
    "..1122200000W000.. ...11223333w2...",
    "...1122333332w2... ....11122221....",
    ".....111222221...."}, faceInks};

const Drawing quarter{{
    "...34455654.... ..3445565.... ..345565...",
    "..2334566554... .233456654... .20025620..",
    ".230002565200.. .2000256200.. .21eE050E..",
    ".2341eE0550E0.. .241eE050E0.. .2452146541",
    ".2245521456541. .24521456541. .1233234KKk",
    ".12345433456654 .123433456654 .12220123kk",
    ".1233432344KKk3 .122320134Kkk ..1120W00W.",
    ".1223320123kkk2 ..11230W000W. ...122332..",
    "..112230W0000W. ...11233w3w..",
    "...112233w33w.. ....112221...",
    ".....1122221..."}, faceInks};

const Drawing front{{
    "...3456554... ...345654... ..3456543..",
    "..234566543.. ..23456543.. .200252002.",
    ".20002562000. .2002562000. .2eE050Ee2.",
    ".231eE050Ee13 .21eE050Ee1. .242464242.",
    ".245214651254 .2421465124. .123KKK321.",
    ".134334654343 .1334654343. .122kkk221.",
    ".12324KKK4232 .1224KKK422. ..10W0W01..",
    ".12213kkk3122 ..123kkk32.. ...12321...",
    "..120W000W02. ..10W000W0..",
    "...123w3w32.. ....2w3w2...",
    ".....12221..."}, faceInks};

const Drawing toward{{
    "...34556554... ..34556554... ..0456650..",
    "..2004566540.. .2004566540.. .200025500.",
    ".232000255001. .22000255001. .21eE055e1.",
    ".2341eE0550e1. .231eE0550e1. .245245653.",
    ".234521456513. .24521456513. .133345Kk43",
    ".1344334566554 .134334566543 .1221344431",
    ".12334345KKk43 .1223245Kkk42 ..120W000W.",
    ".122321344k432 ..12213444331 ...112332..",
    "..12230W0000W. ..1120W0000W.",
    "...11223w33w2. ....1123332..",
    ".....1122221.."}, faceInks};

const Drawing away{{
    "...234454..... ..234454..... ..23445....",
    "..23344565.... .23344565.... .2334456...",
    ".2233344565... .223334450... .223340e45.",
    ".22333440e4... .2223344e4565 .2223443455",
    ".2223345434565 .122233443344 .122233322k",
    ".1222334433344 .11222334222k ..1122230W.",
    ".112223343222k ..11222320W.. ...112222..",
    "..1122233200W. ...1122223...",
    "...11222233w.. .....1112....",
    "....1112222...",
    "......111....."}, faceInks};
// clang-format on

const std::vector<double> hornRadii{2.2, 2.1, 1.6, 1.1, 0.4};

void addBeard(Figure& figure, const Frame& chin) {
    figure.part(hair, 0, 0.4);
    figure.tube({chin(0, 0), chin(0, -2.2), chin(-1.5, -5)}, {1.7, 1.2, 0.3}, 3);
}

void addProfile(Figure& figure, const Frame& skull, const Drawing& face) {
    figure.stamp(skull.at(-5, 4, 5), face);
    addBeard(figure, skull.at(5.5, -6.5, 2));
    figure.part(hide, 0.5, 0.2);
    figure.tube({skull(-3, 0.3, 7), skull(-6, 1, 8), skull(-10, 3, 9)}, {1.2, 1.4, 0.2}, 4);  // Ear.
    figure.pencil(skull(-3.5, -0.5), skull(-6.5, 0.5), hide, 2);
    figure.part(ivory, 0, 0.5);
    figure.horn({skull(-0.4, 4, 5), skull(-2.6, 7.8, 6), skull(-7.5, 10.2, 7), skull(-13.5, 9.8, 8),
                 skull(-18.5, 7.6, 8), skull(-23, 7.6, 8), skull(-25.5, 10, 8)},
                hornRadii, 7);
    figure.part(ivory, 0, farTone);
    figure.horn({skull(2.4, 3.4, -2), skull(1.6, 8, -3), skull(-2.4, 11.6, -4), skull(-8, 13, -5),
                 skull(-13, 12.6, -5)},
                {1.8, 1.7, 1.2, 0.5}, 4);
}

/// Both horns and both ears, for a head out of profile. A horn that points at the viewer needs lightening.
void addTurned(Figure& figure, const Frame& head, double rightHornTone = 0) {
    addBeard(figure, head.at(4, -6.5));
    for (const double z : {1.0, -1.0}) {
        figure.part(hide, 0.5, 0.2);
        figure.tube({head(2, 0.3, z * 5), head(1, 1, z * 8), head(-1, 3, z * 11)}, {1.2, 1.4, 0.2}, 4);
        figure.part(ivory, 0, z > 0 ? 0.5 + rightHornTone : 0.5);
        figure.horn({head(3, 4, z * 3), head(1, 8, z * 4.5), head(-3, 10.5, z * 7), head(-8, 10, z * 10),
                     head(-12, 8, z * 12.5), head(-15, 8.5, z * 15), head(-17, 11, z * 16)},
                    hornRadii, 5);
    }
}

}  // namespace

void addHead(Figure& figure, const Frame& skull, Face face) {
    figure.part(hide, 0);
    figure.egg(skull.at(0.5, -1), {3.5, 3.5, 3});  // Hidden by the drawing; it casts the shadow on the neck.
    switch (face) {
        case Face::Profile: addProfile(figure, skull, profile); break;
        case Face::Roar: addProfile(figure, skull, roar); break;
        case Face::Wince: addProfile(figure, skull, wince); break;
        case Face::Still: addProfile(figure, skull, still); break;
        case Face::Back: addTurned(figure, skull.turned(-90)); break;
        case Face::Toward:
            figure.stamp(skull(-6, 4, 9), toward);
            addTurned(figure, skull.at(0.5, 0, 2.6).rolled(-8).turned(79));
            break;
        case Face::Away:
            figure.stamp(skull(-2, 4, 5), away);
            addTurned(figure, skull.at(1, -1, 1.5).turned(-83), 1);
            break;
        case Face::Quarter:
            figure.stamp(skull(-6, 4, 7), quarter);
            addTurned(figure, skull.at(-0.5, 0, 2).turned(36));
            break;
        case Face::Front:
            figure.stamp(skull(-7, 4, 7), front);
            addTurned(figure, skull.at(0.5, 0, 2).turned(90));
            break;
    }
}

}  // namespace art::hero
