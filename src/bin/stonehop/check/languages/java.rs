use super::{COMPILED, Language, Recipe, Source, TimeLimits, words};
use crate::check::process::STACK_MIB;

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    install: "a JDK, 11 or later",
    recipes,
    reads_input: r"\bSystem\s*\.\s*in\b",
    broken_toolchain: "Unable to locate a Java Runtime",
    // Class files are named after their classes, which need not be ASCII.
    environment: &[("LC_ALL", "C.UTF-8")],
    time_limits: TimeLimits { frog: 3.0, slabs: 3.0 },
    runtime_mib: 128 + STACK_MIB,
    ..COMPILED
};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; ";

fn recipes(source: &Source, memory_mib: u64) -> Vec<Recipe> {
    // A class that is not public may be in a file of any name.
    let text = source.edited(&[
        (r"\b(package\s[^;]*;)", ""),
        (r"\b(import\s+javafx\.util\.[^;]*;)", ""),
        (r"\b(public)\s+((final|abstract)\s+)*(class|interface|enum|record)\b", ""),
    ]);
    let java =
        format!("java -Xss{STACK_MIB}m -Xmx{memory_mib}m -XX:+UseSerialGC -XX:-UsePerfData -cp classes");
    vec![Recipe {
        files: vec![
            ("stonehop_solution.java", IMPORTS.to_owned() + &text),
            ("StonehopDriver.java", include_str!("../drivers/StonehopDriver.java").into()),
            // The compiler looks there only if the solution uses a `Pair` and has none.
            ("spare/Pair.java", include_str!("../drivers/Pair.java").into()),
        ],
        compile: words(
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -cp spare -d classes \
             stonehop_solution.java StonehopDriver.java",
        ),
        run: words(&format!("{java} StonehopDriver {}", source.method.as_deref().unwrap_or("main"))),
    }]
}
