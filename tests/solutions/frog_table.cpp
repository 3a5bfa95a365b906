class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = ssize(stones);
        vector<vector<bool>> table(n, vector<bool>(n + 2));
        table[0][0] = true;
        for (int i = 1; i < n; i++) {
            for (int j = i - 1; j >= 0; j--) {
                int k = stones[i] - stones[j];
                if (k > j + 1) break;
                table[i][k] = table[j][k - 1] || table[j][k] || table[j][k + 1];
            }
            cout << "row " << i << endl;
        }
        printf("done\n");
        return find(table[n - 1].begin(), table[n - 1].end(), true) != table[n - 1].end();
    }
};

int main() {
    vector<int> stones{0, 1, 3};
    cout << Solution().canCross(stones);
}
