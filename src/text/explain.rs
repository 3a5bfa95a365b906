//! The words in pictures and on the page, and those of the `explain` command.

use super::{Lang, Say, counted};
use crate::explain::{Barrier, Mark};
use crate::slabs::Obstacle;

/// Its name in a legend.
impl Say for Mark {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Route => say!(lang, "route", "路线"),
            Self::Miss => say!(lang, "miss", "落空"),
            Self::Reached => say!(lang, "reachable", "可到达"),
            Self::Unreached => say!(lang, "unreachable", "不可到达"),
            Self::Plain => say!(lang, "not visited", "未经过"),
        }
    }
}

/// Its caption.
impl Say for Barrier {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Gap(width) => say!(lang, "gap of {width}", "水面宽 {width}"),
            Self::Obstacle(Obstacle::Backward) => say!(lang, "backward", "不能往回跳"),
            Self::Obstacle(Obstacle::NoJumpOut) => say!(lang, "no jump out", "无法起跳"),
            Self::Obstacle(Obstacle::NoJumpIn) => say!(lang, "prime: no jump in", "质数：跳不上去"),
            Self::Obstacle(Obstacle::EvenSlabsCross { .. }) => {
                say!(lang, "the even slabs cross", "偶数石板接不上")
            }
        }
    }
}

/// The label of one arc that stands for many jumps.
pub fn folded_jumps(lang: Lang, count: usize) -> String {
    lang.pick(counted(count, "jump"), format!("{count} 跳"))
}

/// The first line in a terminal.
pub fn answer_line(lang: Lang, answer: &str, headline: &str) -> String {
    say!(lang, "{answer}: {headline}.", "{answer}：{headline}。")
}

words! {
    left_out: "not drawn", "未画出";
    reason_heading: "Why", "为什么";
    needs_script: "The steps need JavaScript.", "启用 JavaScript 后才能逐步演示。";
    explaining: "explaining", "正在生成讲解";
    second_case:
        "a second case, but --svg and --html draw one; give one at a time",
        "这里还有第二个用例，但 --svg 和 --html 一次只能画一个";
}
