package practice

import (
	"fmt"
	"html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// node is an element of the page, or text if it has no tag. The page is never given markup.
type node struct {
	Tag      string `json:"tag,omitempty"`
	Text     string `json:"text,omitempty"`
	Link     string `json:"link,omitempty"`
	Start    int    `json:"start,omitempty"` // of a numbered list
	Children []node `json:"children,omitempty"`
}

var plainTags = map[ast.NodeKind]string{
	ast.KindParagraph: "p", ast.KindBlockquote: "blockquote", ast.KindCodeSpan: "code", ast.KindListItem: "li", ast.KindThematicBreak: "hr",
	tables.KindTable: "table", tables.KindTableHeader: "tr", tables.KindTableRow: "tr", tables.KindTableCell: "td",
}

func parseMarkdown(markdown string) []node {
	source := []byte(markdown)
	reader := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
	return convert(reader.Parse(text.NewReader(source)), source).Children
}

func convert(from ast.Node, source []byte) node {
	to := node{Tag: plainTags[from.Kind()]}
	switch n := from.(type) {
	case *ast.Text:
		return textNode(n, source)
	case *ast.Heading:
		to.Tag = fmt.Sprint("h", min(n.Level+1, 6)) // the page has the h1
	case *ast.Emphasis:
		to.Tag = []string{"em", "strong"}[n.Level-1]
	case *ast.List:
		if to.Tag, to.Start = "ul", n.Start; n.IsOrdered() {
			to.Tag = "ol"
		}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		to.Tag, to.Text = "pre", string(n.Lines().Value(source))
	case *ast.HTMLBlock:
		if n.HTMLBlockType != ast.HTMLBlockType2 { // a comment
			to.Tag, to.Text = "p", string(n.Lines().Value(source))
		}
	case *ast.RawHTML:
		to.Text = string(n.Segments.Value(source))
	case *ast.Link:
		to.Tag, to.Link = "a", string(n.Destination)
	case *ast.AutoLink:
		to.Tag, to.Link, to.Text = "a", string(n.URL(source)), string(n.Label(source))
	case *ast.Image:
		to.Tag, to.Link = "img", string(n.Destination)
	case *tables.TableCell:
		if n.Parent().Kind() == tables.KindTableHeader {
			to.Tag = "th"
		}
	}
	for child := from.FirstChild(); child != nil; child = child.NextSibling() {
		to.Children = append(to.Children, convert(child, source))
	}
	return to
}

func textNode(n *ast.Text, source []byte) node {
	to := node{Text: string(n.Value(source))}
	if !n.IsRaw() {
		to.Text = html.UnescapeString(string(util.UnescapePunctuations(n.Value(source))))
	}
	if n.HardLineBreak() {
		to.Children = []node{{Tag: "br"}}
	} else if n.SoftLineBreak() {
		to.Text += "\n"
	}
	return to
}
