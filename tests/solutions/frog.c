static bool can[2000][2002];

bool canCross(int* stones, int stonesSize) {
    for (int i = 0; i < stonesSize; i++) memset(can[i], 0, stonesSize + 2);
    can[0][0] = true;
    for (int i = 1; i < stonesSize; i++) {
        for (int j = i - 1; j >= 0 && stones[i] - stones[j] <= j + 1; j--) {
            int k = stones[i] - stones[j];
            can[i][k] = can[j][k - 1] || can[j][k] || can[j][k + 1];
            if (can[i][k] && i == stonesSize - 1) return true;
        }
    }
    return false;
}
