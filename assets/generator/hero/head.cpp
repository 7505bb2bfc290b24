// The head. A face this small turns to mush when sculpted, so it is a drawing, with sculpted horns and ears.
#include "hero/anatomy.hpp"

namespace art::hero {
namespace {

/// Eye, teeth, nose and tongue; capitals are the lighter.
const std::vector<Ink> faceInks{{'e', &spirit, 4}, {'E', &spirit, 6}, {'w', &ivory, 4}, {'W', &ivory, 6},
                                {'k', &hair, 1},   {'K', &hair, 4},   {'r', &cloth, 1}, {'R', &cloth, 4}};

// clang-format off
const Drawing profile{{
    "...344565.........",
    "..233456654.......",
    ".23400025654......",
    ".23441eE004554....",
    ".224552113445665..",
    ".123455433334444K.",
    ".12334432223333kkk",
    ".122332001123331k.",
    "..1122230W000W00..",
    "...1122333332w2...",
    ".....111222221...."}, faceInks};

const Drawing roar{{
    "...344565.........",
    "..233456654.......",
    ".23400025654455K..",
    ".23441eE0035544kkk",
    ".2245521132333331.",
    ".1234553000W00W0..",
    ".1233430rrr...w...",
    ".1223320rrR.......",
    "..112230rRRR.W....",
    "...1122330w00w....",
    ".....112334443....",
    "........11222....."}, faceInks};

const Drawing wince{{
    "...344565.........",
    "..233456654.......",
    ".23440045654455K..",
    ".23444400035544kkk",
    ".2245003332333331.",
    ".1234553000W00W0..",
    ".1233430rrr...w...",
    ".1223320rrR.......",
    "..112230rRRR.W....",
    "...1122330w00w....",
    ".....112334443....",
    "........11222....."}, faceInks};

const Drawing still{{
    "...344565.........",
    "..233456654.......",
    ".23444455654......",
    ".2340333304554....",
    ".224500003445665..",
    ".123455433334444K.",
    ".12334432223333kkk",
    ".122333221123331k.",
    "..1122200000W000..",
    "...1122333332w2...",
    ".....111222221...."}, faceInks};

const Drawing quarter{{
    "...34455654....",
    "..2334566554...",
    ".230002565200..",
    ".2341eE0550E0..",
    ".2245521456541.",
    ".12345433456654",
    ".1233432344KKk3",
    ".1223320123kkk2",
    "..112230W0000W.",
    "...112233w33w..",
    ".....1122221..."}, faceInks};

const Drawing front{{
    "...3456554...",
    "..234566543..",
    ".20002562000.",
    ".231eE050Ee13",
    ".245214651254",
    ".134334654343",
    ".12324KKK4232",
    ".12213kkk3122",
    "..120W000W02.",
    "...123w3w32..",
    ".....12221..."}, faceInks};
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

/// Both horns and both ears, for a head turned toward the viewer.
void addTurned(Figure& figure, const Frame& head) {
    addBeard(figure, head.at(4, -6.5));
    for (const double z : {1.0, -1.0}) {
        figure.part(hide, 0.5, 0.2);
        figure.tube({head(2, 0.3, z * 5), head(1, 1, z * 8), head(-1, 3, z * 11)}, {1.2, 1.4, 0.2}, 4);
        figure.part(ivory, 0, 0.5);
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
