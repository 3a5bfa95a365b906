//! The errors of the solvers. Their English is their own `Display`, which library users see.

use super::{Lang, Say};
use crate::frog::{RiverError, TooManyStates, TooManyStones};
use crate::slabs;

impl Say for RiverError {
    fn say(&self, lang: Lang) -> String {
        let chinese = match self {
            Self::Empty => "河里没有石子".into(),
            Self::FirstNotZero(stone) => format!("第一块石子应在 0，这里却是 {stone}"),
            Self::Repeated { stone, .. } => format!("石子 {stone} 重复了"),
            Self::OutOfOrder { stone, previous, .. } => format!("{stone} 排在了 {previous} 的后面"),
        };
        lang.pick(self.to_string(), chinese)
    }
}

impl Say for TooManyStones {
    fn say(&self, lang: Lang) -> String {
        let Self { limit, stones, .. } = self;
        lang.pick(self.to_string(), format!("这种求法最多处理 {limit} 块石子，而这条河有 {stones} 块"))
    }
}

impl Say for TooManyStates {
    fn say(&self, lang: Lang) -> String {
        let mib = self.max_bytes >> 20;
        lang.pick(self.to_string(), format!("这条河的可达状态太多，搜索所需的内存会超过 {mib} MiB"))
    }
}

impl Say for slabs::Error {
    fn say(&self, lang: Lang) -> String {
        let chinese = match self {
            Self::SlabZero => "没有 0 号石板：石板从 1 开始编号".into(),
            Self::TooFar => format!(
                "路线存在，但只有 M ≤ 10^{} 或 M - N ≤ 10^{} 时才能求出最少跳跃次数",
                slabs::MAX_TARGET.ilog10(),
                slabs::MAX_SPAN.ilog10()
            ),
            Self::TableTooLarge => format!("填表法只能处理 M ≤ {}", slabs::table::MAX_TARGET),
        };
        lang.pick(self.to_string(), chinese)
    }
}
