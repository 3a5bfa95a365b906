//! Java.

use super::code::Code;
use super::recipe::{Language, Recipe, Setup, Step, TimeLimits, USUAL};
use super::tool::{Tool, Version};
use super::trouble::Trouble;

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    recipes: |code, setup| {
        // An import that names the rest of a repository may be missing and yet not needed.
        let own_import = (r"\b(import\s+(?:static\s+)?(?:[^js\s]|j[^a]|s[^t])[^;]*;)", "");
        let without = recipe(code, setup, &[own_import]);
        vec![recipe(code, setup, &[]), without.map(|it| Recipe { cures: JAVA.missing_module, ..it })]
    },
    time_limits: TimeLimits { frog: 3.0, slabs: 3.0 },
    runtime_mib: 128 + 4 * STACK_MIB,
    reads_input: r"\bSystem\s*\.\s*in\b",
    looks_like: r"\bboolean\b.*\{|\bpublic (class|static|int)\b",
    // Any imported package but a misspelled one of Java's own.
    missing_module: r"package ((?:[^j]|j[^a])\S*) does not exist\r?\n\s*import ",
    ..USUAL
};

static JAVAC: Tool = Tool {
    product: "JDK",
    commands: &["javac"],
    question: &["-J-XshowSettings:properties", "-J-version"],
    reply: r"java\.home = (?<folder>.+)|java\.specification\.version = (?:1\.)?(?<major>\d+)",
    oldest: Version(11, 0),
    newer: &[
        (Version(21, 0), r"method (get|add|remove)(First|Last)\(.*\s+location: .*List<|preview feature"),
        (Version(17, 0), r"(?m)^\s*((private|static) +)*record \w+ *\(|symbol: +method toList\(\)"),
    ],
    broken: Some("Error occurred during initialization of VM"),
};

/// Room for a million calls. To unwind a full stack, the JVM takes three times as much again.
const STACK_MIB: u64 = 64;

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; ";

/// Java's own words, in UTF-8 whatever the system's language.
const PROPERTIES: [&str; 5] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XX:-UsePerfData",
];

fn recipe(code: &Code, setup: &Setup, edits: &[(&str, &str)]) -> Result<Recipe, Trouble> {
    let jdk = (setup.find)(&JAVAC)?;
    let usual_edits = [
        (r"\b(package\s[^;]*;)", ""),
        (r"\b(import\s+javafx\.util\.[^;]*;)", ""),
        // A class that is not public may be in a file of any name.
        (r"\b(public)\s+((final|abstract)\s+)*(class|interface|enum|record)\b", ""),
    ];
    let files = vec![
        ("stonehop_solution.java", IMPORTS.to_owned() + &code.edited(&[&usual_edits, edits].concat())),
        ("StonehopDriver.java", include_str!("drivers/StonehopDriver.java").into()),
        // The compiler looks there only if the solution uses a `Pair` and has none.
        ("spare/Pair.java", include_str!("drivers/Pair.java").into()),
    ];
    let bin = jdk.folders.first().map_or_else(|| jdk.program.with_file_name(""), |home| home.join("bin"));
    let (properties, memory_mib) = (PROPERTIES.join(" "), setup.memory_mib);
    let compile = format!(
        "-J{} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none \
         -XDstringConcat=inline -cp spare -d classes stonehop_solution.java StonehopDriver.java",
        PROPERTIES.join(" -J")
    );
    let run = format!(
        "{properties} -DONLINE_JUDGE=true -Xss{STACK_MIB}m -Xmx{memory_mib}m -XX:+UseSerialGC -cp classes \
         StonehopDriver {}",
        code.method.as_ref().map_or("main", |method| &method.name)
    );
    let recipe = Recipe::new(
        jdk,
        files,
        vec![Step::new(bin.join("javac"), &compile)],
        Step::new(bin.join("java"), &run),
    );
    // Class files are named after their classes, which need not be ASCII.
    Ok(recipe.with_environment(&[("LC_ALL", "C.UTF-8")]))
}
