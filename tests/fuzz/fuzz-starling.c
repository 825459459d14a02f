#include "tests/fuzz/fuzz-art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_art("starling", data, size);
}
