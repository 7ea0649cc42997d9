"""Between nights: planning one, answering, starting it and paying, in two time zones."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browsing import (
    HOST,
    SMALL_PHONE,
    alert,
    close_sheets,
    downloaded,
    expect_accessible,
    expect_no_sheet,
    find,
    join,
    press,
    sheet,
)

LONG_NAME = "Wolfeschlegelsteinha"
# In the dialog on top or else on the home screen: whatever spills, or lies over something else.
FAULTS = """() => {
  const top = [...document.querySelectorAll("dialog[open] .sheet-body")].at(-1);
  const root = top ?? document.querySelector(".home");
  const shown = (query) => [...root.querySelectorAll(query)].filter((it) => it.checkVisibility());
  const faults = [root, ...shown(".panel, button, .button, li")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1)
    .map((it) => `spills: ${it.textContent}`);
  const things = shown("button, .button, input, select, p, h2, dt, dd, summary, .qr, .labelled");
  things.forEach((one, at) => {
    for (const other of things.slice(0, at).filter((it) => !it.contains(one))) {
      const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
      const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (wide > 1.5 && high > 1.5) faults.push(`overlap: ${one.outerHTML}, ${other.outerHTML}`);
    }
  });
  return faults;
}"""


def check(page, name):
    assert page.evaluate(FAULTS) == [], name
    expect_accessible(page)


def play(host, **won):
    """A night of the ledger alone, in which each has bought in for 50."""
    people = {it["name"]: id for id, it in host.sync().night["people"].items()}
    for name, cents in won.items():
        host.do("record", kind="buy-in", person=people[name], cents=5000)
        host.do("record", kind="cash-out", person=people[name], cents=5000 + cents)
    host.do("end_night")


def test_two_nights_are_planned_answered_started_and_paid_from_two_time_zones(devices, live):
    ann = devices.open(live.host_link(HOST), SMALL_PHONE, timezone_id="Asia/Tokyo")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Plan it for another day")
    day = datetime.now(UTC).date() + timedelta(days=3)
    ann.get_by_label("Day", exact=True).fill(day.isoformat())
    ann.get_by_label("Time in Tokyo").fill("08:30")
    ann.get_by_label("Repeats").select_option("weekly")
    ann.get_by_label("Place").fill("Ann's kitchen")
    press(ann, "Just the ledger")
    sheet(ann).get_by_label("Currency").fill("€")
    ann.get_by_label("Seats").fill("2")
    check(ann, "plan")
    press(ann, "Save", "Yes")
    expect(ann.locator(".when")).to_contain_text(f"{day:%A, %B} {day.day}8:30 AM · Ann's kitchen")
    expect(find(ann, "Start the night")).to_have_count(0)

    cy = live.client()
    cy.do("join", name=LONG_NAME)
    cy.do("rsvp", day=day.isoformat(), answer="yes")
    bob = devices.open(device=SMALL_PHONE, timezone_id="America/Phoenix")
    eve = day - timedelta(days=1)
    expect(bob.locator(".when")).to_contain_text(f"{eve:%A, %B} {eve.day}4:30 PM your time")
    expect(bob.locator(".when")).to_contain_text("8:30 AM in Tokyo")
    press(bob, "Yes")
    join(bob, "Bob")
    expect(bob.locator(".rsvp")).to_contain_text("You are 1st on the waiting list.")
    check(bob, "waiting")
    cy.do("rsvp", day=day.isoformat(), answer="maybe")
    expect(bob.locator(".guests")).to_have_text(f"Coming: 2 of 2AnnBobMaybe{LONG_NAME}")
    assert (
        f"DTSTART;TZID=Asia/Tokyo:{day:%Y%m%d}T083000" in downloaded(bob, "Add to my calendar")[1]
    )

    def on_the_day():
        live.sleep(cy.get("/plan").json()["at"] - live.now() - 600)
        ann.reload()
        expect(find(ann, "Start the night")).to_be_visible()

    on_the_day()
    press(ann, "Start the night")
    expect(find(bob, "Add a player")).to_be_visible()
    host = live.client(
        token=json.loads(ann.evaluate(f"localStorage['homegame:token:{live.table}']"))
    )
    host.do("save_season", name="League", best=2, least=2)
    play(host, Ann=2340, Bob=-2340)

    press(ann, "How I get paid")
    ann.get_by_label("PayPal.Me").fill("https://paypal.me/AnnPays")
    ann.get_by_label("IBAN").fill("DE89 3704 0044 0532 0130 01")
    ann.get_by_label("The name on the account").fill("Ann Lee")
    press(ann, "Save")
    expect(alert(sheet(ann), "IBAN has a mistake")).to_be_visible()
    check(ann, "wallet")
    ann.get_by_label("IBAN").fill("DE89 3704 0044 0532 0130 00")
    press(ann, "Save")
    expect_no_sheet(ann)
    press(ann, "Settle up", "Banker and rounding")
    ann.get_by_label("Send only multiples of").fill("5")
    check(ann, "settling")
    press(ann, "Save")
    expect(sheet(ann)).to_contain_text("€3.40 more is carried")

    expect(bob.locator(".your-money")).to_contain_text("€3.40 more is carried")
    check(bob, "ended")
    press(bob, "Pay")
    paypal = sheet(bob).get_by_role("link", name="Open PayPal")
    expect(paypal).to_have_attribute("href", "https://paypal.me/AnnPays/20EUR")
    host.do("set_wallet", venmo="ann-lee", iban="DE89370400440532013000", holder="Ann Lee")
    expect(sheet(bob).locator(".caution")).to_contain_text("ask Ann first")
    expect(sheet(bob)).to_contain_text("Type in €20.00 yourself")
    assert sheet(bob).locator(".qr:visible").evaluate("qr => qr.decode().then(() => true)")
    check(bob, "pay")
    press(bob, "Mark it as paid")
    expect(bob.locator(".your-money")).to_contain_text("You owe €3.40")

    on_the_day()
    check(ann, "on-the-day")
    press(ann, "Start the night")
    expect(find(ann, "Add a player")).to_be_visible()
    expect_no_sheet(ann)
    play(host, Ann=-500, Bob=-1000, **{LONG_NAME: 1500})
    expect(bob.locator(".standings tbody tr")).to_have_text(
        ["1Ann2+€18.40", "2Bob2−€33.40", f"–{LONG_NAME}1 of 2+€15.00"]
    )
    bob.reload()
    expect(bob.locator(".your-money")).to_contain_text("You owe €13.40")
    expect(bob.locator(".last-night .billing")).to_contain_text(LONG_NAME)
    check(bob, "home")
    press(bob, "All standings and the chart")
    expect(sheet(bob).locator(".season-chart polyline")).to_have_count(3)
    expect(bob.get_by_label("Season", exact=True).locator(":checked")).to_have_text("League")
    check(bob, "season")
    close_sheets(bob)
