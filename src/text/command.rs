//! What the command says of files and arguments.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{Lang, Say, counted, printable};

words! {
    error: "error:", "错误：";
    cannot_write_output: "cannot write the output", "无法写入输出";
    generating: "making the cases", "正在生成用例";
    cause_separator: ": ", "：";
}

/// A path as it may stand in a message.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn cannot_open(lang: Lang, path: &Path) -> String {
    let path = shown(path);
    say!(lang, "cannot open {path}", "无法打开 {path}")
}

pub fn cannot_write(lang: Lang, path: &Path) -> String {
    let path = shown(path);
    say!(lang, "cannot write {path}", "无法写入 {path}")
}

pub fn would_overwrite_input(lang: Lang, path: &Path) -> String {
    let path = shown(path);
    say!(
        lang,
        "{path} is also the input, and would be lost; name another file",
        "{path} 同时也是输入文件，写入会把它覆盖；请换一个文件名"
    )
}

pub fn named_twice(lang: Lang, path: &Path) -> String {
    let path = shown(path);
    say!(
        lang,
        "{path} is named twice; each output needs a file of its own",
        "{path} 出现了两次；每种输出要用不同的文件"
    )
}

pub fn not_empty(lang: Lang, folder: &Path) -> String {
    let folder = shown(folder);
    say!(
        lang,
        "{folder} is not empty; name a new or empty folder",
        "{folder} 不是空的；请指定新的或空的文件夹"
    )
}

pub fn not_a_folder(lang: Lang, folder: &Path) -> String {
    let folder = shown(folder);
    say!(lang, "cannot use {folder} as a folder", "无法把 {folder} 用作文件夹")
}

pub fn wrote_cases(lang: Lang, count: usize, folder: &Path) -> String {
    let (cases, folder) = (counted(count, "case"), shown(folder));
    say!(lang, "Wrote {cases} to {folder}", "已把 {count} 个用例写入 {folder}")
}

pub fn on_line(lang: Lang, line: u64) -> String {
    say!(lang, "line {line}", "第 {line} 行")
}

/// The system's own message is English on Unix, so the common ones are translated here.
impl Say for io::Error {
    fn say(&self, lang: Lang) -> String {
        let chinese = match self.kind() {
            ErrorKind::NotFound => "文件或文件夹不存在",
            ErrorKind::PermissionDenied => "没有权限",
            ErrorKind::AlreadyExists => "文件已经存在",
            ErrorKind::IsADirectory => "这是一个文件夹",
            ErrorKind::NotADirectory => "这不是文件夹",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
            ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
            ErrorKind::InvalidFilename => "文件名无效",
            _ => return self.to_string(),
        };
        lang.pick(self.to_string(), chinese.into())
    }
}
