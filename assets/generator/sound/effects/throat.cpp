#include "sound/effects/throat.hpp"

#include "kit/curve.hpp"
#include "sound/dsp/oscillator.hpp"

namespace art::sound {

Signal cry(const Cry& voice) {
    Random random(voice.seed);
    Oscillator cords;
    Oscillator flap;
    Drift shake(110, random.seed());
    Drift waver(14, random.seed());
    Hiss air(1600, 0.4, random.seed());
    Filter first(500, 4);
    Filter second(1000, 6);
    Filter third(2500, 7);
    Filter lips(5500);
    const Signal sound = record(voice.seconds, [&](double time) {
        const double along = time / voice.seconds;
        const double unsteadiness = waver();
        const double hertz =
            curveAt(voice.hertz, along) * (1 + voice.jitter * (shake() + 0.5 * unsteadiness));
        const double flutter =
            1 - voice.rasp * (0.5 + 0.5 * flap.sine(voice.raspHertz * (1 + 0.25 * unsteadiness)));
        const double buzz = cords.saw(hertz);
        const double source = (buzz + voice.breath * air() * (1 + 0.5 * buzz)) * flutter;
        const double mouth = curveAt(voice.mouth, along);
        first.tune(mouth);
        second.tune(mouth * voice.spread);
        third.tune(1700 + mouth * 1.4);
        const double vowel = first(source).band - 0.8 * second(source).band + 0.5 * third(source).band;
        return lips(vowel + 0.1 * source).low * std::max(0.0, curveAt(voice.level, along));
    });
    return faded(overdriven(sound, 1.6), 0.004, 0.015);
}

}  // namespace art::sound
