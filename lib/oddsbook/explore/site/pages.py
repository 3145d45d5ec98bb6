"""Notebooks that have been run, as pages that need no network."""

import mimetypes
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from jinja2 import Template, pass_context
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from ziamath.tex import tex2mml
from ziamath.zmath import Math

FRONT = "index.html"
TEMPLATE = Path(__file__).with_name("page.html")


def pages(notebooks: dict[Path, NotebookNode], book: bool) -> dict[str, bytes]:
    """A page for each notebook, and a front page, for which index.ipynb stands if there is one."""
    names = {path.resolve(): f"{path.stem}.html" for path in notebooks}
    chapters = [_chapter(path, notebook, names) for path, notebook in notebooks.items()]
    front = next((one for one in chapters if one["name"] == FRONT), {"name": FRONT})
    order = [front, *(one for one in chapters if one is not front)]
    template = Template(TEMPLATE.read_text("utf-8"), autoescape=True)
    return {
        one["name"]: template.render(order=order, at=at, book=book).encode()
        for at, one in enumerate(order)
    }


def _chapter(path: Path, notebook: NotebookNode, names: dict[Path, str]) -> dict[str, Any]:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "text/latex" in output.get("data", {}):
                output.data.setdefault("text/markdown", output.data["text/latex"])
    exporter = HTMLExporter(template_name="basic", filters={"markdown2html": _markdown})
    exporter.exclude_input_prompt = exporter.exclude_output_prompt = True
    exporter.log.disabled = True  # it would warn of the alt texts that are supplied below
    try:
        body, resources = exporter.from_notebook_node(notebook)
    except InvalidNotebook as error:
        raise ValueError(f"{path}: {error}") from None
    page = BeautifulSoup(f"<style>{resources['inlining']['css'][0]}</style>{body}", "html.parser")
    for mark in page.select(".anchor-link"):
        mark.decompose()
    heading = page.select_one(".text_cell h1")
    title = heading.get_text() if heading else path.stem
    for picture in page.select("img[alt^='No description has been provided']"):
        section = picture.find_previous(re.compile("^h[1-6]$"))
        picture["alt"] = f"A picture in “{section.get_text() if section else title}”"
    for tag in page.select("a[href], img[src]"):
        key = "href" if tag.name == "a" else "src"
        address = urlsplit(str(tag[key]))
        if address.path and not address.scheme and not address.netloc:
            file = (path.parent / unquote(address.path)).resolve()
            if file in names:
                tag[key] = address._replace(path=quote(names[file])).geturl()
            elif file.is_file() and file.suffix != ".ipynb":
                tag[key], tag["download"] = _embedded(file.name, file.read_bytes()), file.name
            else:
                tag.insert_after(str(tag.get("alt", "")))
                tag.unwrap()
    return {"name": names[path.resolve()], "stem": path.stem, "title": title, "body": page}


@pass_context
def _markdown(context: Any, source: str) -> str:
    attachments = context.get("cell", {}).get("attachments")
    renderer = _Typesetter(escape=False, attachments=attachments)
    return MarkdownWithMath(renderer).render(source)


class _Typesetter(IPythonRenderer):
    """Markdown whose formulas become outlines, which need no script and no font."""

    def inline_math(self, body: str, inline: bool = True) -> str:
        try:
            # Left to itself, ziamath misreads a nested \binom and oversizes its brackets.
            mathml = tex2mml(body.replace("binom{", "binom {"), inline)
            formula = Math(re.sub(r' m(in|ax)size="2.047em"', "", mathml), size=100, margin=0)
            source = _embedded("formula.svg", formula.svg().encode())
        except Exception:  # its errors have no common base
            return f'<code class="untypeset">{escape(body)}</code>'
        height, drop = formula.getsize()[1] / 100, formula.getyofst() / 100
        style = f"height: {height:.3f}em; vertical-align: {drop:.3f}em"
        return f'<img class="formula" src="{source}" alt="{escape(body)}" style="{style}"/>'

    def block_math(self, body: str) -> str:
        return f'<span class="display">{self.inline_math(body, inline=False)}</span>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def _embedded(name: str, contents: bytes) -> str:
    return f"data:{mimetypes.guess_type(name)[0] or ''};base64,{b64encode(contents).decode()}"
