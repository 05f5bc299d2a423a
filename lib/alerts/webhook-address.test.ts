import { expect, test } from "vitest";
import { addressRefusal, urlRefusal } from "./webhook-address";

test.each([
  "http://169.254.10.20/hook",
  "http://2851998228/",
  "http://0xa9.0xfe.10.20/",
  "http://0251.0376.2580/",
  "https://user@169.254.0.1:8443/",
  "http://[fe80::1]/",
  "http://[FEBF::1]/",
  "http://[::ffff:169.254.10.20]/",
  "http://[64:ff9b::169.254.10.20]/",
])("%s is link-local", (url) => {
  expect(urlRefusal(url)).toMatch(/link-local/);
});

test.each(["file:///tmp/hook", "ftp://example.com/", "example.com/hook", ""])("%j is no web address", (url) => {
  expect(urlRefusal(url)).toMatch(/https:\/\//);
});

test.each(["https://hooks.example.com/a?b", "http://127.0.0.1:8080/", "http://10.1.2.3/", "http://169.255.0.1/"])(
  "%s is allowed",
  (url) => {
    expect(urlRefusal(url)).toBeNull();
  },
);

test("a name is refused when any address that it resolves to is link-local", () => {
  expect(addressRefusal(["192.0.2.1", "2001:db8::1"])).toBeNull();
  expect(addressRefusal(["192.0.2.1", "169.254.10.20"])).toMatch(/link-local/);
  expect(addressRefusal(["fe80::1%eth0"])).toMatch(/link-local/);
});
