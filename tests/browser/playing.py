"""Playing at the table page as a person does."""

WANTED = "#result .outcome, #notice .ask, #box .bid:enabled, #felt .legal"
# The calls and legal cards that do not answer to a tap across 44 pixels each way.
SMALL_TARGETS = """() => [...document.querySelectorAll("#box .bid:enabled, #felt .legal")].filter((target) => {
  const { left, top, width, height } = target.getBoundingClientRect();
  const hit = (x, y) => target.contains(document.elementFromPoint(x, y));
  const corners = [[1, 22], [43, 22], [22, 1], [22, 43]];
  return width < 43.9 || height < 43.9 || !corners.every(([x, y]) => hit(left + x, top + y));
}).map((target) => target.dataset.key)"""


def deal_me_in(page, url, game, company="robots"):
    page.goto(url)
    page.locator(f'.game [data-game="{game}"][data-company="{company}"]').click()
    if company == "robots":
        page.get_by_role("button", name="Got it").click()


def take_a_seat(page, link, name, seat):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.locator(f'button[aria-label$=": {seat}"]').click()


def step(page):
    return page.locator("#room").get_attribute("data-step")


def wanted(page):
    """Wait until the table wants something of this player, and say what."""
    page.wait_for_selector(WANTED)
    return page.evaluate(
        "document.querySelector('#notice .ask') ? 'answer' : document.getElementById('room').dataset.phase"
    )


def call(page, name):
    before = step(page)
    assert is_legal(page, name)
    page.locator(f'[data-call="{name}"]').click()
    moved_on(page, before)


def is_legal(page, bid):
    level = page.locator(f'[data-level="{bid[0]}"]:enabled')
    if level.count():
        level.click()
    return page.locator(f'[data-call="{bid}"]:enabled').count()


def moved_on(page, before):
    page.wait_for_selector(f'#room:not([data-step="{before}"])')


def take_turn(page, bid=None):
    """Make `bid` if it is given and legal. Otherwise call as hinted, and play the first legal card."""
    task, before = wanted(page), step(page)
    if task == "over":
        return task
    if task == "answer":
        question = page.locator("#notice .ask .primary").element_handle()
        question.click()
        question.wait_for_element_state("hidden")
        return task
    too_small = page.evaluate(SMALL_TARGETS)
    assert not too_small, too_small
    if task == "play":
        page.locator("#felt .legal").first.click(position={"x": 20, "y": 20})
    elif task == "discard":
        for place in range(4):
            page.locator("#felt .legal").nth(place).click(position={"x": 20, "y": 20})
        page.get_by_role("button", name="Give these 4 to dummy").click()
    elif bid and is_legal(page, bid):
        page.locator(f'[data-call="{bid}"]').click()
    else:
        page.locator("#hint").click()
        page.locator("#box .hinted").click()
    moved_on(page, before)
    return task


def bid_and_reach_play(page, bid):
    while wanted(page) != "play":
        assert take_turn(page, bid) != "over"


def play_deal(page, bid=None):
    """To the end of a deal that is played. Returns how many cards this player chose."""
    cards = 0
    while True:
        task = take_turn(page, bid)
        cards += task == "play"
        if task == "over" and cards:
            return cards
        if task == "over":
            next_deal(page)


def next_deal(page):
    before = step(page)
    page.locator("#result .primary").click()
    moved_on(page, before)
