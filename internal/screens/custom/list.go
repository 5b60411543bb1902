package custom

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// listScreen is a page of items that never change.
type listScreen struct {
	ui.Base
	env   *ui.Env
	name  string
	title i18n.Msg
	items []ui.Item
	menu  ui.Menu
}

func openList(env *ui.Env, name string, title i18n.Msg, items []ui.Item, focus int) ui.Request {
	l := &listScreen{env: env, name: name, title: title, items: items}
	l.menu.Focus = focus
	return ui.Push(l)
}

func (l *listScreen) Name() string { return l.name }

func (l *listScreen) Handle(in control.Input) ui.Request { return l.menu.Handle(l.env, in, l.items) }

func (l *listScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr(l.title))
	l.menu.Draw(c, &page, l.items)
}
