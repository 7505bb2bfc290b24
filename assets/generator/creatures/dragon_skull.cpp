// The dragon's skull: large enough to sculpt, with sockets carved out of it.
#include "creatures/dragon.hpp"
#include "kit/random.hpp"

namespace art::creatures::dragon {
namespace {

constexpr int teeth = 9;
constexpr double toothSpacing = 5.1;
constexpr Frame head;

void addCheek(Figure& figure, double side) {
    figure.cone(head(-7, 14, side * 10), head(17, 6.5, side * 10), 4.6, 2.6).melting(2);  // The brow.
    figure.tube({head(-20, -5, side * 11), head(-6, -9, side * 14), head(12, -6, side * 11.5),
                 head(54, -6.5, side * 4.5)},
                {3.6, 3.6, 3, 2.4}, 8);
    figure.egg(head.at(51, 3.5, side * 3.5).pitched(-14), {7, 3.4, 3}).melting(2);
    for (int i = 0; i < 3; ++i)
        figure
            .cone(head(10 - i * 7, 9 + i * 2.4, side * 12), head(2 - i * 8, 15 + i * 3, side * 14), 2.4, 0.4)
            .melting(0.8);
    if (side < 0) return;
    figure.cone(head(-4, -8, 15), head(-25, -11, 21), 3.4, 0.4).melting(1);
    for (int i = 0; i < teeth; ++i)
        figure
            .egg(head.at(14 + i * toothSpacing, -6.8, mix(12, 5.2, i / 8.0)).pitched(-12),
                 {2.1, i % 4 == 3 ? 5.2 : 3.8, 2.4})
            .melting(0.8);
}

void addCranium(Figure& figure, double fire) {
    figure.part(ivory, 4, 0.2);
    figure.egg(head.at(-4, 2), {20, 15, 13});
    figure.cone(head(8, 2), head(36, -1), 11.5, 7.5);
    figure.cone(head(36, -1), head(56, -2), 7.5, 6);
    figure.tube({head(55, 0), head(62, -3), head(65, -9), head(64, -15)}, {5, 4, 2.4, 0.4}, 6);
    addCheek(figure, 1);
    addCheek(figure, -1);
    const Material& lining = fire > 1.5 ? ember : gloom;
    figure.hollow(head.at(7, 2.4, 12).pitched(-24), {10, 3.6, 8}, gloom);
    figure.hollow(head.at(3, 0.5, 12), {5, 4.6, 7}, gloom);
    figure.hollow(head.at(26, 0, 9).pitched(-8), {7.5, 2.8, 4.5}, lining).lighter(-1.5);
    figure.hollow(head.at(52, 1.2, 6).pitched(-24), {4.2, 1.9, 4}, lining).lighter(-1);
    figure.hollow(head.at(-13, 2.5, 11).pitched(20), {3.6, 5.5, 4.5}, lining).lighter(-1.5);
    for (int i = 0; i < 18; ++i) {  // Weathering.
        const Vec at = head(22 + 36 * hash(i, 0, 7), 3 + 6 * hash(i, 1, 7));
        figure.shade(at, at + Vec{2}, -1);
    }
    for (const std::vector<Vec>& crack : {std::vector<Vec>{{20, 12}, {22, 8}, {26, 7}, {27, 4}},
                                          {{39, 6}, {38, 2}, {41, -1}, {40, -4}},
                                          {{-3, -4}, {-1, -8}, {-4, -11}}})
        for (int i = 1; i < countOf(crack); ++i)
            figure.shade(clampedAt(crack, i - 1), clampedAt(crack, i), -2);
    if (fire <= 0) return;
    const double open = std::min(fire, 1.3);
    figure.part(ember, 0, 2 * (open - 1));
    figure.egg(Frame{eyeInSkull}.pitched(-24), {3 + 3 * open, 0.6 + 1.6 * open, 2.5});
    figure.pencil(eyeInSkull + Vec{0, 2}, eyeInSkull - Vec{0, 2}, ember, 0);  // A round pupil looks comic.
}

void addJaw(Figure& figure, const Frame& jaw, double side) {
    figure.part(ivory, 2.5, side > 0 ? 0 : -1.4);
    figure.tube({jaw(-3, 1, side * 11), jaw(8, -7, side * 11), jaw(34, -6, side * 8), jaw(58, -5.5, side * 4),
                 jaw(67, -3, side * 2)},
                {4.5, 6.5, 3.8, 3.2, 2.6}, 10);
    if (side < 0) return;
    figure.cone(jaw(6, -8, 11), jaw(-14, -13, 14), 4, 0.4);
    figure.cone(jaw(20, -8, 10), jaw(9, -19, 11), 2.6, 0.4);
    figure.cone(jaw(58, -6, 4), jaw(52, -16, 4), 2.6, 0.4);
    for (int i = 0; i < teeth; ++i)
        figure.egg(jaw.at(24 + i * toothSpacing, -3.6, mix(10, 3.6, i / 8.0)), {2.1, 3, 2.4}).melting(0.8);
    figure.hollow(jaw.at(16, -6, 15.5), {6, 1.8, 2.6}, gloom);
    for (const double x : {29.0, 44.0}) {
        figure.shade(jaw(x, -5), jaw(x - 2, -8), -2);
        figure.shade(jaw(x - 2, -8), jaw(x - 6, -9), -2);
    }
}

void addTeeth(Figure& figure, const Frame& jaw, double side) {
    figure.part(ivory, 0, side > 0 ? 1.9 : -1.6);
    for (int i = 0; i < teeth; ++i) {
        const double x = 14 + i * toothSpacing + (side > 0 ? 0 : 1.5);
        const double z = side * mix(11, 4, i / 8.0);
        const double upper = i % 4 == 3 ? 7 + i : 6 + 1.3 * hash(i, 2, 7);
        const double lower = i == teeth - 1 ? 11 : 5.5 + 1.3 * hash(i, 3, 7);
        const Frame tooth =
            head.at(x, -10, z + side * 2.4);  // Proud of the jaw, so that its root gets a contour.
        figure.tube({tooth(0, 0), tooth(0.3, -upper / 2), tooth(-1.4, -upper)},
                    {1.4 + upper * 0.07, 1.3, 0.3}, 2);
        figure.pencil(tooth(-1.5, 1.4), tooth(1.5, 1.4), ivory, 1);
        figure.cone(jaw(x + 10, -3, z * 0.8), jaw(x + 10, lower - 3, z * 0.8), 1.8, 0.4);
    }
}

void addHorns(Figure& figure, double side) {
    const Frame crown = side > 0 ? head : head.at(6, 2).pitched(-10);
    figure.part(chitin, 0, side > 0 ? -0.2 : -1);
    figure.horn({crown(-9, 13, side * 10), crown(-24, 21, side * 14), crown(-40, 22, side * 17),
                 crown(-53, 26, side * 18), crown(-59, 37, side * 18)},
                {6, 5.2, 3.8, 2.4, 0.4}, 12);
    if (side > 0) figure.horn({crown(-19, 1, 11), crown(-32, 3, 16), crown(-46, 10, 19)}, {4, 2.8, 0.4}, 6);
}

}  // namespace

Figure skullOf(double gape, double fire) {
    const Frame jaw = head.at(-12, -11).pitched(-gape);
    Figure figure;
    addCranium(figure, fire);
    for (const double side : {1.0, -1.0}) {
        addJaw(figure, jaw, side);
        addTeeth(figure, jaw, side);
        addHorns(figure, side);
    }
    figure.part(ivory, 0, 0.5);
    addThorn(figure, head(50, 4), 14, 3.4, 85, 135);
    for (int i = 1; i < 4; ++i) addThorn(figure, head(50 - i * 11, 4 + i * 2), 7, 2.4, 85, 135);
    figure.part(fire > 1.5 ? ember : cloth, 0, -0.3);
    for (int i = 0; i < 3; ++i)  // Sinews.
        figure.muscle().tube({head(i * 4.5, -8, 6), mix(head(i * 3, -8, 6), jaw(12 + i * 3, -4, 6), 0.5),
                              jaw(14 + i * 4.5, -4, 6)},
                             {2.6, 1.3, 2.4}, 4);
    return figure;
}

}  // namespace art::creatures::dragon
