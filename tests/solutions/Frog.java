package puzzles.hard;

public class 青蛙过河 {
    public static void main(String[] arguments) {
        System.out.println(new 青蛙过河().new Search().canCross(new int[] {0, 1}));
    }

    class Search {
        private final Set<Integer> present = new HashSet<>();
        private final Set<Pair<Integer, Integer>> seen = new HashSet<>();

        public boolean canCross(int[] stones) {
            System.out.println(Arrays.toString(stones));
            for (int stone : stones) {
                present.add(stone);
            }
            return search(0, 0, stones[stones.length - 1]);
        }

        private boolean search(int at, int last, int goal) {
            if (!present.contains(at) || !seen.add(new Pair<>(at, last))) {
                return false;
            }
            return at == goal || IntStream.rangeClosed(Math.max(1, last - 1), last + 1)
                    .anyMatch(jump -> search(at + jump, jump, goal));
        }
    }
}
