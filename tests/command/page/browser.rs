//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    folder: TempDir,
    pages: usize,
}

impl Browser {
    pub fn start() -> Self {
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
        let mut browser = Self { process, replies, session: json!(""), folder, pages: 0 };

        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let attach = json!({"targetId": target, "flatten": true});
        browser.session = browser.call("Target.attachToTarget", attach)["sessionId"].take();
        for domain in ["Runtime", "Log", "Page"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        self.wait_for(|message| message["id"] == 1)["result"].take()
    }

    fn send(&mut self, method: &str, params: Value) {
        let request = json!({"id": 1, "sessionId": self.session, "method": method, "params": params});
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").unwrap();
    }

    /// Fails on any exception or logged complaint, such as a fetch that the page's policy refuses.
    fn wait_for(&mut self, mut is_awaited: impl FnMut(&Value) -> bool) -> Value {
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            let message: Value =
                serde_json::from_slice(bytes.strip_suffix(&[0]).expect("Chromium has quit")).unwrap();
            let is_complaint =
                matches!(message["method"].as_str(), Some("Runtime.exceptionThrown" | "Log.entryAdded"));
            assert!(!is_complaint && message["error"].is_null(), "{message}");
            if is_awaited(&message) {
                return message;
            }
        }
    }

    /// Makes a call that leads to another page, and waits until that has loaded.
    fn navigate(&mut self, method: &str, params: Value) {
        self.send(method, params);
        let (mut has_replied, mut has_loaded) = (false, false);
        self.wait_for(|message| {
            has_replied |= message["id"] == 1;
            has_loaded |= message["method"] == "Page.loadEventFired";
            has_replied && has_loaded
        });
    }

    pub fn open(&mut self, html: &str) {
        self.pages += 1;
        let page = self.folder.path().join(format!("{}.html", self.pages));
        std::fs::write(&page, html).unwrap();
        self.navigate("Page.navigate", json!({"url": format!("file://{}", page.display())}));
    }

    pub fn go_back(&mut self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let previous = &history["entries"][history["currentIndex"].as_u64().unwrap() as usize - 1];
        self.navigate("Page.navigateToHistoryEntry", json!({"entryId": previous["id"]}));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        // The page has reacted to its new size by the second frame.
        self.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /// The value of a script, in which `$` finds an element and `until` waits for a condition.
    pub fn evaluate(&mut self, script: &str) -> Value {
        let expression = format!(
            "var $ = selector => document.querySelector(selector);
             var until = holds => new Promise((done, fail) => {{
                 setInterval(() => holds() && done(), 10);
                 setTimeout(fail, 60000, `never true: ${{holds}}`);
             }});
             {script}"
        );
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut result = self.call("Runtime.evaluate", params);
        assert!(result["exceptionDetails"].is_null(), "{result}");
        result["result"]["value"].take()
    }

    /// Clicks with the mouse, this share of the way along an element.
    pub fn click(&mut self, selector: &str, along: f64) {
        let area = self.evaluate(&format!("$('{selector}').getBoundingClientRect().toJSON()"));
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| area[key].as_f64().unwrap());
        let (x, y) = (x + width * along, y + height / 2.0);
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        let code = if key == " " { 32 } else { 0 };
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code}),
            );
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes the pipe, and that ends Chromium.
        let _ = self.process.wait();
    }
}
