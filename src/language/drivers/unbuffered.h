// What a solution prints must show even if it then crashes or never ends.
#pragma once
#include <stdio.h>

__attribute__((constructor)) static void stonehop_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
