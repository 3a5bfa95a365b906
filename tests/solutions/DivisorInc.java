import java.util.Arrays;
import java.util.Scanner;

public class DivisorInc {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        System.out.println(new DivisorInc().countOperations(in.nextInt(), in.nextInt()));
    }

    public int countOperations(int n, int m) {
        int[] jumps = new int[2 * m];
        Arrays.fill(jumps, m);
        jumps[n] = 0;
        for (int slab = n; slab < m; slab++) {
            for (int d = 2; d * d <= slab; d++) {
                if (slab % d == 0) {
                    jumps[slab + d] = Math.min(jumps[slab + d], jumps[slab] + 1);
                    jumps[slab + slab / d] = Math.min(jumps[slab + slab / d], jumps[slab] + 1);
                }
            }
        }
        return jumps[m] == m ? -1 : jumps[m];
    }
}
