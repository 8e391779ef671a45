"""The playground page as a test drives it. Labels and texts are strings or compiled patterns."""

from dataclasses import dataclass

SCREEN = {"width": 360, "height": 740}
WAIT_MILLISECONDS = 20_000

_READ_MESSAGES = """articles => articles.map(article => ({
    sender: article.ariaLabel,
    text: article.querySelector(".text").innerText,
    buttons: [...article.querySelectorAll(".keyboard > div")]
        .map(row => [...row.children].map(button => button.textContent)),
}))"""
# scrollWidth is rounded, and half a pixel too much already costs a label its last letters.
_READ_CUT_OFF = """labels => labels.filter(label => {
    const text = document.createRange();
    text.selectNodeContents(label);
    return text.getBoundingClientRect().width > label.getBoundingClientRect().width + 0.05;
}).map(label => label.textContent)"""


@dataclass(frozen=True)
class Shown:
    sender: str
    text: str
    buttons: list[list[str]]


class Phone:
    def __init__(self, page):
        self.page = page
        self.log = page.get_by_role("log", name="Messages")

    @classmethod
    async def open(cls, page, url):
        await page.goto(url)
        phone = cls(page)
        await phone.settle()
        return phone

    async def be(self, person, *, private=False):
        """Take this person's phone, open at the group or at their private chat."""
        await self.dismiss_alert()
        await self.page.get_by_role("group", name="People").get_by_label(person, exact=True).click()
        chat = self.control("Private chat" if private else "Group chat")
        if await chat.get_attribute("aria-pressed") != "true":
            await chat.click()

    async def add_person(self, name, language="en"):
        await self.press("Add a person")
        await self.page.get_by_label("Name", exact=True).fill(name)
        await self.page.get_by_role("combobox", name="Language").select_option(language)
        await self.press("Add")

    async def say(self, text, *, reply_to=None):
        await self._prepare_to_write(reply_to)
        field = self.page.get_by_role("textbox", name="Message")
        await field.fill(text)
        await field.press("Enter")
        await self.settle()

    async def send_file(self, name, data, mime_type="application/octet-stream", *, reply_to=None):
        await self._prepare_to_write(reply_to)
        file = {"name": name, "mimeType": mime_type, "buffer": data}
        await self.page.get_by_label("File", exact=True).set_input_files(file)
        await self.settle()

    async def tap(self, label):
        """Wait for an inline button, tap the newest of that label, and return the toast or alert."""
        await self.dismiss_alert()
        await self.button(label).click()
        await self.settle()
        return await self.toast()

    async def press(self, name):
        """Press one of the page's own controls, such as Start or Commands."""
        await self.dismiss_alert()
        await self.control(name).click()
        await self.settle()

    async def wait_for(self, text):
        """Wait for a message that contains the text, and return the newest such."""
        await self.message(text).wait_for()
        return Shown(**(await self.message(text).evaluate_all(_READ_MESSAGES))[0])

    async def messages(self):
        return [Shown(**each) for each in await self.log.get_by_role("article").evaluate_all(_READ_MESSAGES)]

    async def toast(self):
        """The text of the open alert, or else of the toast; empty if there is neither."""
        alert = self.page.get_by_role("alertdialog")
        shown = alert.locator("p") if await alert.is_visible() else self.page.get_by_role("status")
        return await shown.text_content()

    async def cut_off_buttons(self):
        return await self.log.locator(".keyboard span").evaluate_all(_READ_CUT_OFF)

    async def dismiss_alert(self):
        alert = self.page.get_by_role("alertdialog")
        if await alert.is_visible():
            await alert.get_by_role("button", name="OK").click()

    async def settle(self):
        """Wait until the last action is carried out. The bot's next message may still be on its way."""
        await self.page.locator("main[aria-busy=false]").wait_for()

    def message(self, text):
        return self.log.get_by_role("article").filter(has=self.page.locator(".text", has_text=text)).last

    def button(self, label):
        keyboards = self.log.get_by_role("group", name="Buttons")
        return keyboards.get_by_title(label, exact=True).last

    def control(self, name):
        return self.page.get_by_role("button", name=name, exact=True).and_(self.page.locator(":not(#log *)"))

    async def _prepare_to_write(self, reply_to):
        await self.dismiss_alert()
        if reply_to is not None:
            await self.message(reply_to).locator(".reply").click()
