// Bounds checks for vector<bool>. libstdc++ before 15 has none outside its slow debug mode, and a
// stray index usually stays within the last word, where AddressSanitizer cannot see it.
#pragma once
#include <vector>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15
#include <cstdio>

[[noreturn]] inline void stonehop_bad_index(std::size_t index, std::size_t size) {
    std::fprintf(stderr, "vector<bool>: index %td is out of range for size %zu\n", std::ptrdiff_t(index), size);
    __builtin_abort();
}

template <>
inline std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    if (index >= size()) stonehop_bad_index(index, size());
    return reference(_M_impl._M_start._M_p + index / _S_word_bit, _Bit_type(1) << index % _S_word_bit);
}

template <>
inline bool std::vector<bool>::operator[](size_type index) const {
    return const_cast<vector&>(*this)[index];
}
#endif
