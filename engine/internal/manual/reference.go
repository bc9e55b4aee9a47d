package manual

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

//go:embed introduction.md
var introduction string

type reference struct {
	strings.Builder
	seen records
}

// Reference returns docs/lua-api.md.
func Reference() string {
	r := &reference{seen: records{}}
	r.WriteString(strings.TrimSpace(introduction) + "\n")
	r.paragraph("## Kinds of definition")
	for _, kind := range defs.EngineKinds() {
		r.paragraph("### define." + kind.Name)
		r.paragraph(kind.Doc)
		r.records(kind.Type)
	}
	r.records(callbackRecords())
	title := ""
	for _, section := range sections() {
		if section.Title != title {
			title = section.Title
			r.paragraph("## " + title)
		}
		r.section(section)
	}
	return r.String()
}

func (r *reference) paragraph(text string) {
	if text != "" {
		r.WriteString("\n" + text + "\n")
	}
}

func (r *reference) row(cells ...string) {
	for _, cell := range cells {
		r.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	r.WriteString("|\n")
}

func (r *reference) header(cells ...string) {
	r.WriteString("\n")
	r.row(cells...)
	r.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

func (r *reference) records(t *schema.Type) {
	for _, record := range r.seen.fresh(t) {
		r.header(record.Name, "Type", "Default", "")
		for _, field := range record.Fields {
			r.row(code(optionalIn(record, field)), code(field.Type.Name), code(defaultOf(field)), field.Doc)
		}
	}
}

func (r *reference) section(s *bindings.Section) {
	r.paragraph(s.Doc)
	prefix := s.Name + "."
	if s.Name == "" {
		prefix = ""
	}
	if len(s.Properties) > 0 {
		r.header("Field", "Type", "Assignable", "")
	}
	for _, p := range s.Properties {
		assignable := ""
		if p.Set != nil {
			assignable = "yes"
		}
		r.row(code(prefix+optional(p.Field)), code(p.Type.Name), assignable, p.Doc)
	}
	if s.Self != nil {
		prefix = s.Name + ":"
	}
	for _, fn := range s.Functions {
		r.function(prefix, fn)
	}
}

func (r *reference) function(prefix string, fn bindings.Function) {
	var params []string
	for _, p := range fn.Params {
		param := optional(p) + ": " + p.Type.Name
		if p.Default != nil {
			param = fmt.Sprintf("%s: %s = %s", p.Name, p.Type.Name, defaultOf(p))
		}
		params = append(params, param)
	}
	doc := fn.Doc
	if fn.Rest != "" {
		params = append(params, "...")
		doc = fmt.Sprintf("%s `...` is %s.", doc, fn.Rest)
	}
	if pairs := pointParams(fn); len(pairs) > 0 {
		doc += " A vec can stand for " + strings.Join(pairs, ", and one for ") + "."
	}
	signature := fmt.Sprintf("%s%s(%s)", prefix, fn.Name, strings.Join(params, ", "))
	if fn.Returns != "" {
		signature += " -> " + fn.Returns
	}
	r.paragraph("### " + prefix + fn.Name)
	r.paragraph(code(signature))
	r.paragraph(doc)
	for _, p := range fn.Params {
		r.records(p.Type)
	}
	if fn.Result != nil {
		r.records(fn.Result)
	}
}
