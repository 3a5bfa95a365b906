//! The page, in headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::tools::needs;
use crate::{Run, STONEHOP, list};

struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    events: Vec<Value>,
    folder: TempDir,
}

impl Browser {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --remote-debugging-pipe";
        let mut command = Command::new("sh");
        // Chromium reads commands from descriptor 3 and replies on 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"]).args(flags.split(' '));
        command.arg(format!("--user-data-dir={}", folder.path().display()));
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: json!(""), events: Vec::new(), folder };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        browser.session = browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}))
            ["sessionId"]
            .take();
        for domain in ["Runtime", "Log", "Network", "Page"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    fn receive(&mut self) -> Value {
        let mut message = Vec::new();
        self.replies.read_until(0, &mut message).unwrap();
        serde_json::from_slice(message.strip_suffix(&[0]).expect("Chromium has quit")).unwrap()
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        let request = json!({"id": 1, "sessionId": self.session, "method": method, "params": params});
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn open(&mut self, arguments: &str, width: u32) {
        let page = self.folder.path().join("page.html");
        Run::of(
            Command::new(STONEHOP).arg("explain").args(arguments.split(' ')).arg("--html").arg(&page),
            b"",
        )
        .answer();
        let screen = json!({"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        let seen = self.events.len();
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        while !self.events[seen..].iter().any(|event| event["method"] == "Page.loadEventFired") {
            let event = self.receive();
            self.events.push(event);
        }
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let mut result = self.call(
            "Runtime.evaluate",
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true}),
        );
        assert!(result["exceptionDetails"].is_null(), "{result}");
        result["result"]["value"].take()
    }

    /// Clicks with the mouse, this share of the way along an element.
    fn click(&mut self, id: &str, along: f64) {
        let place = self.evaluate(&format!("(r => [r.x + r.width * {along}, r.y + r.height / 2])(document.getElementById('{id}').getBoundingClientRect())"));
        for kind in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1}),
            );
        }
    }

    fn press(&mut self, key: &str) {
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key}));
    }

    fn scrub(&mut self, step: usize) {
        self.evaluate(&format!("scrubber.value = {step}; scrubber.dispatchEvent(new Event('input'))"));
    }

    /// The counter, the current cell with its content, and the source cells.
    fn state(&mut self) -> Value {
        self.evaluate(
            "(cells => [counter.textContent, ...cells('current').flatMap(c => [c.dataset.cell, c.textContent]),
                cells('source').map(c => c.dataset.cell)])(name => [...board.querySelectorAll('.' + name)])",
        )
    }

    fn assert_quiet_and_offline(&self) {
        for event in &self.events {
            let method = event["method"].as_str().unwrap();
            assert!(
                !["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"].contains(&method),
                "{event}"
            );
            if let Some(url) = event["params"]["request"]["url"].as_str() {
                assert!(url.ends_with("/page.html") || url.starts_with("data:"), "{url}");
            }
        }
        assert!(self.events.iter().any(|event| event["method"] == "Network.requestWillBeSent"));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes the pipe, and that ends Chromium.
        let _ = self.process.wait();
    }
}

#[test]
fn the_controls_move_the_highlight() {
    let Some(_turn) = needs(&["chromium"]) else { return };
    let mut browser = Browser::start();
    browser.open("frog 0 1 3 5 6 8 12 17", 1200);
    assert_eq!(browser.state(), json!(["0 / 15", []]));
    browser.click("forward", 0.5);
    browser.press("ArrowRight");
    assert_eq!(browser.state(), json!(["2 / 15", "2,2", "T", ["1,1", "1,2", "1,3"]]));
    browser.click("back", 0.5);
    assert_eq!(browser.state(), json!(["1 / 15", "1,1", "T", ["0,0", "0,1", "0,2"]]));
    browser.click("scrubber", 0.99);
    browser.press("ArrowLeft");
    assert_eq!(browser.state(), json!(["14 / 15", "7,5", "T", ["6,4", "6,5", "6,6"]]));
    assert!(browser.evaluate("sentence.textContent").as_str().unwrap().starts_with("(7, 5) is true"));

    browser.scrub(3);
    browser.click("play", 0.5);
    browser.evaluate("new Promise(done => setInterval(() => scrubber.value > 4 && done(), 20))");
    browser.click("play", 0.5);
    let paused = browser.state();
    browser.evaluate("new Promise(done => setTimeout(done, 1000))");
    assert_eq!(browser.state(), paused);

    browser.open("frog 0 1 2 3 4 8 9 11 --method memo", 1200);
    browser.scrub(19);
    assert_eq!(browser.state(), json!(["19 / 23", "15,0", "│ │ │ │ (4, 1) memo hit", ["5,0", "13,0"]]));
    browser.open("slabs 4 24", 1200);
    browser.scrub(7);
    assert_eq!(browser.state(), json!(["7 / 33", "1,2", "3", ["0,8"]]));

    let background = "getComputedStyle(document.body).backgroundColor";
    let light = browser.evaluate(background);
    browser.call(
        "Emulation.setEmulatedMedia",
        json!({"features": [{"name": "prefers-color-scheme", "value": "dark"}]}),
    );
    assert_ne!(browser.evaluate(background), light);
    browser.assert_quiet_and_offline();
}

#[test]
fn no_label_overlaps_or_is_cut_off() {
    let Some(_turn) = needs(&["chromium"]) else { return };
    let faults = "[...document.querySelectorAll('svg')].flatMap(svg => {
        const frame = svg.getBoundingClientRect();
        const texts = [...svg.querySelectorAll('text')].map(text => [text.textContent, text.getBoundingClientRect()]);
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const isCut = a => a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
        return texts.filter(([, a], i) => isCut(a) || texts.slice(0, i).some(([, b]) => meet(a, b))).map(([text]) => text);
    }).concat(document.documentElement.scrollWidth > innerWidth ? ['the page is too wide'] : [])";
    let (dense, ramp) = (list((0..1999).chain([2100])), list((0..2000).map(|i| i * (i + 1) / 2)));
    let rivers = ["0", "0 18446744073709551615", "0 1 3 5 6 8 12 17", "0 1 2 3 4 8 9 11", &dense, &ramp];
    let rivers = rivers
        .into_iter()
        .flat_map(|river| ["table", "memo"].map(|method| format!("frog {river} -m {method}")));
    let trips = ["4 4", "24 4", "4 24", "4 97", "49 55", "4 100000"].map(|trip| format!("slabs {trip}"));
    let mut browser = Browser::start();
    for (arguments, width) in
        rivers.chain(trips).flat_map(|arguments| [(arguments.clone(), 360), (arguments, 1200)])
    {
        browser.open(&arguments, width);
        for step in [0, 1, 6, 20, 1999] {
            browser.scrub(step);
            assert_eq!(browser.evaluate(faults), json!([]), "{arguments:.60} at width {width}, step {step}");
        }
    }
    browser.assert_quiet_and_offline();
}
