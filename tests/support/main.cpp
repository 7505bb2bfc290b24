// The start of every test program.
#include <cstdlib>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    // The same cases on every run, unless the caller picks another seed.
    setenv("RC_PARAMS", "seed=1 max_success=1000", /*replace=*/0);
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
