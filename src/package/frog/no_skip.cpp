// Wrong: lands on every stone, though the frog may pass over some.
#include <cstdlib>
#include <iostream>

int main() {
    int count = 0;
    long long at = 0, speed = 0;
    std::cin >> count >> at;
    bool crosses = true;
    for (long long next = 0; std::cin >> next; at = next) {
        crosses = crosses && std::llabs(next - at - speed) <= 1;
        speed = next - at;
    }
    std::cout << (crosses ? "true" : "false") << '\n';
}
