//! The mistake behind a failure, as a tutor would put it.

use std::time::Duration;

use super::{Lang, Say, alternatives, counted, printable};
use crate::frog::State;
use crate::judge::{
    Answer, Blend, Cause, Diagnosis, FrogSlip, Growth, Key, Pattern, SlabsSlip, Slip, Tally, Timing,
};
use crate::puzzle::{Puzzle, joined};

/// A short title.
impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        let (english, chinese) = match self {
            Self::FirstJump => ("Wrong first jump", "第一跳不对"),
            Self::MissingChoice => ("A jump length is left out", "漏了一种跳法"),
            Self::NoSkip => ("Stones are not passed over", "不会越过石子"),
            Self::LostState => ("A state is lost", "丢失了状态"),
            Self::MissingDivisor => ("A divisor is left out", "漏了约数"),
            Self::ExtraDivisor => ("Jumps of 1 or K are allowed", "把 1 或 K 也当成了步长"),
            Self::NotShortest => ("Not the shortest route", "不是最短路线"),
            Self::NoRouteValue => ("Wrong value for no route", "无解时的输出不对"),
            Self::SameSlab => ("N = M is mishandled", "没处理好 N = M"),
            Self::NoReturn => ("Nothing is returned", "没有返回值"),
            Self::ExtraOutput => ("Extra output", "多余的输出"),
            Self::IndexRange => ("Index out of range", "下标越界"),
            Self::Overflow => ("Integer overflow", "整数溢出"),
            Self::StaleState => ("State is kept between calls", "上次调用的状态有残留"),
            Self::Endless => ("It never ends", "程序停不下来"),
            Self::Exponential => ("Exponential time", "时间呈指数增长"),
            Self::Slow => ("Too slow", "复杂度太高"),
        };
        lang.pick(english, chinese).into()
    }
}

/// One paragraph: what goes wrong on the failing input, what to do, and the evidence.
pub fn explain(lang: Lang, puzzle: Puzzle, diagnosis: &Diagnosis) -> String {
    match diagnosis {
        Diagnosis::Mistake(slip, tally) => {
            let (mistake, evidence) = match slip {
                Slip::Frog(slip) => (frog(lang, slip), tally.map(|tally| frog_evidence(lang, slip, tally))),
                Slip::Slabs(slip) => {
                    (slabs(lang, slip), tally.map(|tally| slabs_evidence(lang, slip, tally)))
                }
            };
            let another = || {
                say!(
                    lang,
                    "(Other inputs show a second mistake, so check again once this one is fixed.)",
                    "（其他输入还暴露出另一个错误，改好这一处后请再检查一次。）"
                )
            };
            sentences(lang, mistake, evidence.unwrap_or_else(another))
        }
        Diagnosis::NoReturn => {
            let value = if puzzle == Puzzle::Frog { "false" } else { "-1" };
            say!(
                lang,
                "On this input your function ends without a value. Every path through it needs a `return`: \
                 pass on the result of each recursive call, and return {value} when nothing has worked.",
                "在这个输入上，你的函数没有给出返回值就结束了。每条执行路径都要有 `return`：\
                 递归调用的结果要传回去，所有走法都失败时要返回 {value}。"
            )
        }
        Diagnosis::ExtraOutput(Tally { tried, .. }) => say!(
            lang,
            "The right answer is there, but with other text. A judge compares all that a program prints, so \
             remove every prompt, label and debugging line, and print the answer alone. (Seen on {tried} cases.)",
            "正确答案已经输出了，但还夹着别的文字。评测机会比较全部输出，\
             请去掉输入提示、说明文字和调试信息，只输出答案。（依据 {tried} 个用例。）"
        ),
        Diagnosis::IndexRange { index, size } => index_range(lang, *index, *size),
        Diagnosis::Overflow => say!(
            lang,
            "A result does not fit into its integer type. Use a wider or a signed type, or test the operands \
             first: a huge value that stands for \"not reached\" must not be added to.",
            "某个运算结果超出了整数类型的范围。请改用更宽的或有符号的类型，或者先判断再运算：\
             表示“不可达”的极大值不能再往上加。"
        ),
        Diagnosis::WrapsAround { bits } => say!(
            lang,
            "This answer lies at the lowest value of a {bits}-bit integer. That is what the highest value turns \
             into when 1 is added to it. If the highest stands for \"not reached\", skip such slabs before you add.",
            "这个答案紧挨着 {bits} 位整数的最小值，而最大值加 1 正好会变成最小值。\
             如果你用最大值表示“不可达”，请先跳过这样的石板，再做加法。"
        ),
        Diagnosis::StaleState => say!(
            lang,
            "It passes this input alone, and fails it after the others in one process, as on the judge. \
             Look for state that is kept between calls: a global, a static or a class attribute. Reset it on each call.",
            "单独运行这个输入是对的；像评测机那样在同一进程里先跑完前面的输入，它就错了。\
             请检查在两次调用之间保留下来的状态：全局变量、静态变量或类属性，每次调用都要重新初始化。"
        ),
        Diagnosis::EndlessLoop => sentences(
            lang,
            say!(
                lang,
                "This input is tiny, so your solution is not slow: it never ends. Check that every loop has a way out.",
                "这个输入非常小，所以问题不在于慢，而在于程序停不下来。请检查每个循环是否都能退出。"
            ),
            standstill(lang, puzzle),
        ),
        Diagnosis::EndlessRecursion => sentences(
            lang,
            say!(
                lang,
                "This input is tiny, and yet the stack overflows: the recursion never ends.",
                "这个输入非常小，栈却溢出了，说明递归停不下来。"
            ),
            standstill(lang, puzzle),
        ),
        Diagnosis::Exponential(growth) => {
            let times = times(lang, puzzle, *growth);
            let state = match puzzle {
                Puzzle::Frog => lang.pick("(stone, last jump)", "（石子，上一跳的长度）"),
                Puzzle::Slabs => lang.pick("slab", "石板"),
            };
            say!(
                lang,
                "Its time multiplies as the input grows a little: {times}. Many routes lead to the same {state}, \
                 and it searches on from there every time. Remember each one that it has searched, also when the \
                 search fails.",
                "输入稍微变大，用时就成倍增长：{times}。许多路线会到达同一个{state}，而程序每次都从那里重新搜索。\
                 请用记忆化搜索，把搜过的状态都记下来，失败的也要记。"
            )
        }
        Diagnosis::Slow(growth) => slow(lang, puzzle, *growth),
        Diagnosis::PausesAfterAnswer => say!(
            lang,
            "It prints the right answer, and then waits. Remove the pause at the end: on a judge, nobody presses a key.",
            "程序输出了正确答案，然后一直在等待。请去掉结尾的暂停：评测时没有人会按键。"
        ),
        Diagnosis::FailsAfterAnswer => say!(
            lang,
            "It prints the right answer, and then fails. A judge accepts only a program that ends with status 0. \
             Look at what follows the answer, such as a pause that reads more input, or what `main` returns.",
            "程序输出了正确答案，随后却出错退出。评测机只接受退出状态为 0 的程序。\
             请检查输出答案之后的代码，比如为了暂停而再次读入，或者 `main` 的返回值。"
        ),
        Diagnosis::Shared(pattern, tally) => shared(lang, puzzle, pattern, *tally),
    }
}

fn sentences(lang: Lang, first: String, second: String) -> String {
    first + lang.pick(" ", "") + &second
}

fn frog(lang: Lang, slip: &FrogSlip) -> String {
    match *slip {
        FrogSlip::NoStoneOne => say!(
            lang,
            "Your solution takes the first jump for granted. That jump is exactly 1, and this river has no stone \
             at 1, so the answer is false at once. Start on stone 0 with a last jump of 0, or test that stones[1] is 1.",
            "你的程序默认第一跳总能成功。第一跳必须恰好是 1，而这条河在位置 1 没有石子，所以答案直接就是 false。\
             请从石子 0、上一跳为 0 的状态出发，或者先判断 stones[1] 是不是 1。"
        ),
        FrogSlip::LongFirstJump(jump) => say!(
            lang,
            "Your frog starts with a jump of {jump}, but the first jump must be exactly 1. Start on stone 0 with \
             a last jump of 0: then 1 is the only way forward.",
            "你的青蛙第一跳跳了 {jump}，但第一跳必须恰好是 1。请从石子 0、上一跳为 0 的状态出发，这样向前就只能跳 1。"
        ),
        FrogSlip::MiscountsFirstJump(jump) => say!(
            lang,
            "Your frog leaves stone 1 as if it had come by a jump of {jump}. It has come by a jump of 1, so its \
             second jump is 1 or 2.",
            "你的青蛙离开石子 1 时，把上一跳当成了 {jump}。上一跳其实是 1，所以第二跳可以是 1 或 2。"
        ),
        FrogSlip::MissedChoice(State { at, jump: last }, jump) => {
            let (choice, to) = (["k-1", "k", "k+1"][(jump + 1 - last) as usize], at + jump);
            say!(
                lang,
                "Your frog lands on stone {at} by a jump of k = {last}, and does not try {choice} = {jump}, which \
                 leads on to {to}. Try all of k-1, k and k+1, and leave out only a jump of 0.",
                "你的青蛙以 k = {last} 跳到石子 {at} 后，没有尝试 {choice} = {jump}，而这一跳正好通向 {to}。\
                 k-1、k、k+1 三种跳法都要尝试，只有长度为 0 的除外。"
            )
        }
        FrogSlip::MissedSkip { at, jump, over } => {
            let (to, stones) = (at + jump, counted(over, "stone"));
            say!(
                lang,
                "Your solution does not look far enough ahead. The route jumps from {at} to {to}, over {stones}. \
                 The frog need not land on every stone: look up each landing by its position.",
                "你的程序向前看得不够远。路线要从 {at} 跳到 {to}，中间越过 {over} 块石子。\
                 青蛙不必踩每一块石子：请按位置查找每个落点。"
            )
        }
        FrogSlip::GivesUpAt(stone) => say!(
            lang,
            "Your solution gives up at stone {stone}, which the frog cannot reach. But the frog can pass over it. \
             Only the last stone must be reached, so go on to the next.",
            "青蛙到不了石子 {stone}，你的程序就此放弃了。其实青蛙可以越过它：只要能到最后一块石子就行，请继续处理后面的石子。"
        ),
        FrogSlip::LostSpeed { at, ref speeds, ref leading_on } => {
            let (speeds, live) = (alternatives(lang, speeds), alternatives(lang, leading_on));
            say!(
                lang,
                "Your solution forgets how fast the frog can arrive. Stone {at} can be reached by a jump of {speeds}, \
                 and only {live} leads on to the last stone. Remember every pair (stone, last jump), not just the stone \
                 or some of its jumps.",
                "你的程序没有记全青蛙到达时的速度。跳到石子 {at} 的那一跳可以是 {speeds}，其中只有 {live} 能通向终点。\
                 每个状态（石子，上一跳的长度）都要记下来，不能只记石子，也不能只留其中几种。"
            )
        }
        FrogSlip::InventedSpeed { at, slower, faster } => say!(
            lang,
            "Your solution keeps only the slowest and the fastest arrival at a stone. Stone {at} can be reached by a \
             jump of {slower} or {faster}, but by none between. Remember each pair (stone, last jump).",
            "你的程序只记了到达每块石子的最慢和最快速度。跳到石子 {at} 的那一跳可以是 {slower} 或 {faster}，\
             却不能是两者之间的值。请分别记录每个状态（石子，上一跳的长度）。"
        ),
        FrogSlip::SameKey { key, states: [(stone, jump), (live_stone, live_jump)], value } => {
            let key = key_formula(lang, key);
            say!(
                lang,
                "Your solution takes two states for one, as a memo key like {key} does: ({stone}, {jump}) and \
                 ({live_stone}, {live_jump}) both give {value}, and the route needs the second. Use the pair itself as \
                 the key.",
                "你的程序把两个状态当成了同一个，就像记忆化的键写成了 {key}：({stone}, {jump}) 和 \
                 ({live_stone}, {live_jump}) 都得到 {value}，而路线要经过后者。请直接用这两个数组成的二元组作键。"
            )
        }
    }
}

fn key_formula(lang: Lang, key: Key) -> String {
    let stone = if key.by_index { lang.pick("index", "下标") } else { lang.pick("position", "位置") };
    match key.blend {
        Blend::StoneThenJump => format!("str({stone}) + str(k)"),
        Blend::JumpThenStone => format!("str(k) + str({stone})"),
        Blend::StoneTimes(base) => format!("{stone} * {base} + k"),
        Blend::JumpTimes(base) => format!("k * {base} + {stone}"),
        Blend::Sum => format!("{stone} + k"),
        Blend::Xor => format!("{stone} ^ k"),
        Blend::Product => format!("{stone} * k"),
    }
}

fn frog_evidence(lang: Lang, slip: &FrogSlip, Tally { tried, failed }: Tally) -> String {
    let feature = match slip {
        FrogSlip::NoStoneOne => lang.pick("have no stone at 1", "在位置 1 都没有石子"),
        FrogSlip::LostSpeed { .. } => lang.pick("have such a stone", "都有这样的石子"),

        _ => {
            return say!(
                lang,
                "(On {tried} rivers it answers just as such a frog would, and {failed} of those answers are wrong.)",
                "（在 {tried} 条河上，它的答案都与这样的青蛙一致，其中 {failed} 个是错的。）"
            );
        }
    };
    say!(
        lang,
        "(Of {tried} rivers it gets {failed} wrong, and they all {feature}.)",
        "（{tried} 条河中它答错了 {failed} 条，这些河{feature}。）"
    )
}

fn slabs(lang: Lang, slip: &SlabsSlip) -> String {
    match *slip {
        SlabsSlip::SameSlab => say!(
            lang,
            "When N = M, the start is the target, and the answer is 0, even on a prime. Do not take 0 jumps to \
             mean \"not reached\", and test for the target before the first jump.",
            "N = M 时起点就是终点，答案是 0，即使它是质数。不要把 0 次跳跃当成“不可达”，并且在第一跳之前就要判断是否已到终点。"
        ),
        SlabsSlip::NoRouteValue => say!(
            lang,
            "There is no route here, and the answer for that is -1. Test whether M was reached before you give \
             the value that stands for it.",
            "这里没有路线，此时应当输出 -1。请先判断 M 是否可达，不要直接输出它的初始值。"
        ),
        SlabsSlip::MissedDivisor { slab, divisor } => {
            let (to, cofactor) = (slab + divisor, slab / divisor);
            let advice = match divisor.cmp(&cofactor) {
                std::cmp::Ordering::Equal => lang.pick(
                    "The square root is a divisor too: let the loop run while d * d <= K.",
                    "平方根也是约数：循环条件应为 d * d <= K。",
                ),
                _ => lang.pick(
                    "Try every d from 2 while d * d <= K, and for each that divides K, take both d and K / d.",
                    "请从 2 开始枚举所有满足 d * d <= K 的 d，每找到一个约数，d 和 K / d 都要用上。",
                ),
            };
            say!(
                lang,
                "Your solution misses the jump from {slab} to {to}, although {slab} = {divisor} × {cofactor}. {advice}",
                "你的程序漏掉了从 {slab} 到 {to} 的这一跳，而 {slab} = {divisor} × {cofactor}。{advice}"
            )
        }
        SlabsSlip::ExtraDivisor { slab, divisor } => {
            let to = slab + divisor;
            say!(
                lang,
                "Your solution jumps from {slab} to {to}, by {divisor}. But a jump from slab K may be neither 1 nor K. \
                 Check where your loop over the divisors starts and ends.",
                "你的程序从 {slab} 跳了 {divisor} 到达 {to}。但从石板 K 出发，步长不能是 1，也不能是 K。请检查枚举约数的起止范围。"
            )
        }
        SlabsSlip::Greedy(ref route) => {
            let route = joined(route, " -> ");
            say!(
                lang,
                "Your solution takes the longest jump first: {route}. But a shorter jump may land on a slab with \
                 better divisors. Try every jump, with a breadth-first search or a table of the fewest jumps to each slab.",
                "你的程序贪心地先选最长的一跳：{route}。可是跳得短一些，落到的石板也许有更合适的约数。\
                 请用广度优先搜索或动态规划，把每种跳法都考虑到。"
            )
        }
        SlabsSlip::Detour { slabs: [from, via, to], parts: [first, second], whole } => {
            let jumps = counted(first, "jump");
            say!(
                lang,
                "Your solution does not compare all routes. By its own answers, {from} to {via} takes {jumps} and {via} \
                 to {to} takes {second}, yet {from} to {to} takes {whole}. Keep the minimum for each slab, not the first \
                 or the last count that is found.",
                "你的程序没有比较所有路线。按它自己的答案，从 {from} 到 {via} 要跳 {first} 次，从 {via} 到 {to} 要跳 {second} 次，\
                 从 {from} 到 {to} 却要跳 {whole} 次。每块石板都应保留最小值，而不是最先或最后算出的那个值。"
            )
        }
    }
}

fn slabs_evidence(lang: Lang, slip: &SlabsSlip, Tally { tried, failed }: Tally) -> String {
    match slip {
        SlabsSlip::SameSlab => say!(
            lang,
            "(Of {tried} cases it gets {failed} wrong, and they all have N = M.)",
            "（{tried} 个用例中它答错了 {failed} 个，全都是 N = M 的情形。）"
        ),
        SlabsSlip::NoRouteValue => say!(
            lang,
            "(Of {tried} cases it gets {failed} wrong, and none of them has a route.)",
            "（{tried} 个用例中它答错了 {failed} 个，全都是无解的情形。）"
        ),
        SlabsSlip::Detour { .. } => say!(
            lang,
            "(Of {tried} cases it gets {failed} wrong, and never with too few jumps.)",
            "（{tried} 个用例中它答错了 {failed} 个，没有一个比最少次数还少。）"
        ),
        _ => say!(
            lang,
            "(On {tried} cases it answers just as such a rule would, and {failed} of those answers are wrong.)",
            "（在 {tried} 个用例上，它的答案都与这种做法一致，其中 {failed} 个是错的。）"
        ),
    }
}

fn index_range(lang: Lang, index: Option<i64>, size: Option<u64>) -> String {
    let fact = match (index, size) {
        (Some(index), Some(0)) => {
            say!(lang, "It uses index {index} of an empty table.", "它访问了空数组的下标 {index}。")
        }
        (Some(index), Some(size)) => {
            let last = size - 1;
            say!(
                lang,
                "It uses index {index} of a table of size {size}, whose indices run from 0 to {last}.",
                "它访问了下标 {index}，而数组的大小是 {size}，下标只能从 0 到 {last}。"
            )
        }
        (Some(index), None) => say!(
            lang,
            "It uses index {index}, which is outside its table.",
            "它访问了下标 {index}，超出了数组的范围。"
        ),
        (None, _) => say!(lang, "It uses an index outside its table.", "它访问的下标超出了数组的范围。"),
    };
    sentences(
        lang,
        fact,
        say!(
            lang,
            "Test the index first, or make the table large enough.",
            "请先检查下标，或者把数组开得足够大。"
        ),
    )
}

/// The likeliest way to stay on one spot.
fn standstill(lang: Lang, puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Frog => say!(
            lang,
            "A common reason is a jump of k-1 = 0, which leaves the frog where it is.",
            "常见的原因是允许了 k-1 = 0 的跳跃，青蛙就一直留在原地。"
        ),
        Puzzle::Slabs => say!(
            lang,
            "A common reason is a slab that no jump leaves, or a loop that reads on past the end of the input.",
            "常见的原因是停在了无路可走的石板上，或者输入已经结束却还在循环读入。"
        ),
    }
}

fn slow(lang: Lang, puzzle: Puzzle, growth: Growth) -> String {
    let (times, power) = (times(lang, puzzle, growth), power(puzzle, growth));
    let advice = match puzzle {
        Puzzle::Frog => lang.pick(
            "n^2 is enough. Look for a search through a list inside the loop, and use a set or a map there.",
            "n^2 就足够了。请看看循环里是否在列表中逐个查找，改用集合或哈希表。",
        ),
        Puzzle::Slabs => lang.pick(
            "M^1.5 is enough: visit each slab K once, and try divisors only while d * d <= K, taking K / d with each.",
            "M^1.5 就足够了：每块石板 K 只处理一次，约数只枚举到 d * d <= K，同时取 K / d。",
        ),
    };
    say!(
        lang,
        "It is right on every smaller case, but its time grows like {power}: {times}. {advice}",
        "更小的用例它都答对了，但用时按 {power} 增长：{times}。{advice}"
    )
}

/// Such as `n^2.1`.
pub(super) fn power(puzzle: Puzzle, growth: Growth) -> String {
    format!("{}^{:.1}", if puzzle == Puzzle::Frog { "n" } else { "M" }, growth.degree())
}

/// The two measurements.
pub(super) fn times(lang: Lang, puzzle: Puzzle, growth: Growth) -> String {
    let timing = |Timing { size, time, is_cut }| {
        let (size, time) = (sized(lang, puzzle, size), duration(time));
        let over = if is_cut { lang.pick("over ", "超过") } else { "" };
        say!(lang, "{over}{time} for {size}", "{size} 用时{over} {time}")
    };
    [timing(growth.smaller), timing(growth.larger)].join(lang.pick(", ", "，"))
}

pub(super) fn sized(lang: Lang, puzzle: Puzzle, size: u64) -> String {
    match puzzle {
        Puzzle::Frog => say!(lang, "{size} stones", "{size} 块石子"),
        Puzzle::Slabs => format!("M = {size}"),
    }
}

pub(super) fn duration(time: Duration) -> String {
    match time.as_millis() {
        0 => "<1 ms".into(),
        millis @ ..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

fn shared(lang: Lang, puzzle: Puzzle, pattern: &Pattern, Tally { tried, failed }: Tally) -> String {
    let feature = match pattern {
        Pattern::Constant(output) if output.is_empty() => {
            return say!(
                lang,
                "It prints nothing for any of {tried} inputs.",
                "对 {tried} 个输入，它都没有任何输出。"
            );
        }
        Pattern::Constant(output) if Answer::read(puzzle, output) == Some(Answer::Crosses(false)) => {
            return say!(
                lang,
                "It answers false to all {tried} rivers that were tried. Check that the frog can leave stone 0, \
                 which takes a jump of k+1, and that reaching the last stone is passed on as true.",
                "试过的 {tried} 条河，它的答案都是 false。请检查青蛙能否离开石子 0（这要用到 k+1 的跳法），\
                 以及到达最后一块石子后，true 有没有传回来。"
            );
        }
        Pattern::Constant(output) => {
            let output = printable(&output.chars().take(40).collect::<String>());
            return say!(
                lang,
                "It answers {output} to all {tried} inputs that were tried. Follow it by hand on this one, and see where it stops.",
                "试过的 {tried} 个输入，它的答案都是 {output}。请用这个输入手动模拟一遍，看看它停在了哪里。"
            );
        }
        Pattern::NoAnswers => {
            let form = match puzzle {
                Puzzle::Frog => lang.pick("true or false", "true 或 false"),
                Puzzle::Slabs => lang.pick("one whole number, or -1 for no route", "一个整数，无解时为 -1"),
            };
            return say!(
                lang,
                "None of its {tried} outputs has the form of an answer, which is {form}.",
                "它的 {tried} 次输出都不符合答案的格式。答案应当是 {form}。"
            );
        }
        Pattern::OffBy(excess @ 1..) => {
            say!(lang, "its count is too high by {excess}", "次数都多了 {excess}")
        }
        Pattern::OffBy(excess) => {
            let lack = excess.unsigned_abs();
            say!(lang, "its count is too low by {lack}", "次数都少了 {lack}")
        }
        Pattern::FromSize(size) if puzzle == Puzzle::Frog => {
            say!(lang, "there are {size} stones or more", "石子都不少于 {size} 块")
        }
        Pattern::FromSize(size) => say!(lang, "M is {size} or more", "M 都不小于 {size}"),
        Pattern::FromGap(gap) => {
            say!(lang, "there is a gap of {gap} or more", "都有两块相邻的石子相距 {gap} 或更远")
        }
        Pattern::Expecting(Answer::Crosses(true)) => say!(lang, "the frog can cross", "青蛙都能过河"),
        Pattern::Expecting(Answer::Crosses(false)) => say!(lang, "the frog cannot cross", "青蛙都过不了河"),
        Pattern::Expecting(Answer::NO_ROUTE) => say!(lang, "there is no route", "都没有路线"),
        Pattern::Expecting(answer) => say!(lang, "the right answer is {answer}", "正确答案都是 {answer}"),
        Pattern::TooFew => {
            say!(lang, "it finds a route that is shorter than any real one", "它找到的路线都比真正可行的更短")
        }
        Pattern::TooMany => say!(lang, "it counts too many jumps", "它算出的次数都偏多"),
    };
    say!(
        lang,
        "It fails {failed} of {tried} cases, and in each of them {feature}.",
        "{tried} 个用例中它错了 {failed} 个，在这些用例里，{feature}。"
    )
}
