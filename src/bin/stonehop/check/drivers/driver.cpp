// Calls a C++ method for each case. STONEHOP_CALL is the call, in terms of `numbers`.
#include "prelude.hpp"

#define main users_main
#include "stonehop_solution.cpp"
#undef main

// Some solutions define `int` as a macro.
signed main(signed, char** arguments) {
    // A stream without a buffer formats nothing, so debug output costs no time.
    std::cout.rdbuf(nullptr);
    std::cerr.rdbuf(nullptr);
    std::FILE* stonehop_cases = std::fopen(arguments[1], "r");
    std::FILE* stonehop_answers = std::fopen(arguments[2], "a");
    std::vector<int32_t> numbers;
    int32_t stonehop_number = 0;
    char stonehop_separator = 0;
    while (std::fscanf(stonehop_cases, "%d%c", &stonehop_number, &stonehop_separator) == 2) {
        numbers.insert(numbers.end(), stonehop_number);
        if (stonehop_separator != '\n') continue;
        const auto stonehop_answer = STONEHOP_CALL;
        if (std::is_same_v<decltype(stonehop_answer), const bool>) {
            std::fputs(stonehop_answer ? "true\n" : "false\n", stonehop_answers);
        } else {
            std::fprintf(stonehop_answers, "%jd\n", intmax_t(stonehop_answer));
        }
        std::fflush(stonehop_answers);
        numbers = std::vector<int32_t>();
    }
}
