package console

import (
	"cmp"
	"errors"
	"net/http"
	"os"
	"slices"

	"github.com/jackc/pgx/v5"
)

// action is a button. Its statement selects what it acts on from a view, so it reaches only what the login can see.
type action struct {
	// ID names its label (action.ID), its optional question (action.ID.confirm) and field (action.ID.note),
	// and its outcome (action.ID.done), in which ${name} is a value that the statement returned.
	// The statement's column outcome may name another message than done, and caveat a further one. If awaited is a
	// request, the page is shown once that has ended.
	ID string
	// right is what it takes besides reading the view: one of the console's own, or the right to a routine, written
	// name().
	right string
	source
	// sends gives the column from which a row's button takes each parameter.
	sends map[string]string
	// dates are the parameters that must be dates.
	dates []string
	// when tells which rows have the button. Default: all.
	when   func(row) bool
	IsMain bool
	// link leads from the outcome to more about it.
	link string
	// undo is offered beside the outcome, and takes its values from the statement's row.
	undo *action
	// run replaces the statement.
	run func(*server, *visit) error
}

type button struct {
	*action
	V      *visit
	Values map[string]string
}

func (v *visit) button(a *action, r row) button {
	b := button{a, v, map[string]string{"action": a.ID}}
	for param, column := range a.sends {
		b.Values[param] = r[column]
	}
	return b
}

func (v *visit) mayDo(a *action) bool {
	_, mayCall := v.readable[a.right]
	return v.mayRead(a.source) && (mayCall || v.Login.isAdmin || slices.Contains(v.Login.rights, a.right))
}

func (v *visit) readForm() error {
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(uploadBytes + formBytes) // which keeps it in memory
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return errTooLarge
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return badRequest("error.form")
	}
	if _, header, err := v.r.FormFile("file"); err == nil && header.Size > uploadBytes {
		return errTooLarge
	}
	return nil
}

// post runs an action and commits it before anything is shown: a phone number is logged before it is seen.
func (s *server) post(v *visit) error {
	if err := v.readForm(); err != nil {
		// Only an upload can be too large or be cut off, and its action may not have arrived.
		if p := findPage(v.r.URL.Path); p != nil {
			if i := slices.IndexFunc(p.blocks, func(b block) bool { return b.takesFile }); i >= 0 {
				v.form = &p.blocks[i]
			}
		}
		return err
	}
	act := func() error { return s.transact(v, pgx.ReadWrite, func() error { return s.act(v) }) }
	if v.r.MultipartForm != nil {
		return s.alone(v, act)
	}
	if err := act(); err != nil {
		return err
	}
	s.await(v)
	return nil
}

// await gives the work that an action asked for a moment to end. The action stands, whatever becomes of that.
func (s *server) await(v *visit) {
	if v.awaited == "" {
		return
	}
	if _, err := s.Pool.Exec(v.r.Context(), "call etl.wait($1::text::bigint, $2)", v.awaited, awaitTime); err != nil {
		v.Notice.Details = append(v.Notice.Details, v.say("notice.not_redone", v.awaited))
	}
}

func (p *page) findAction(id string) (*block, *action) {
	for i, b := range p.blocks {
		if j := slices.IndexFunc(b.actions, func(a *action) bool { return a.ID == id }); j >= 0 {
			return &p.blocks[i], b.actions[j]
		}
	}
	return nil, nil
}

// act runs the action that a form names, if the page has it.
func (s *server) act(v *visit) error {
	b, a := v.Page.findAction(v.r.PostFormValue("action"))
	if a == nil || v.Page.bySite && len(v.Sites) == 0 {
		return errNotFound
	} else if b.IsForm {
		v.form = b
	}
	if !v.mayDo(a) {
		return errForbidden
	}
	if err := v.checkDates(a.dates); err != nil {
		return err
	}
	s.Logger.Info("console action", "action", a.ID, "login", v.Login.Name, "site", v.Site.Key)
	if _, err := v.tx.Exec(v.r.Context(), "select set_config('strata.asked_by', $1, true)", v.Login.Name); err != nil {
		return err
	}
	if a.run != nil {
		return a.run(s, v)
	}

	done, err := v.read(a.source)
	if err != nil {
		return asRefusal(err)
	} else if len(done.rows) == 0 {
		return errGone
	}
	v.tell(a, done.rows[0])
	return nil
}

// tell words an action's outcome.
func (v *visit) tell(a *action, r row) {
	word := func(message string) string {
		return os.Expand(v.say("action."+a.ID+"."+message), func(name string) string { return r[name] })
	}
	v.awaited = r["awaited"]
	v.Notice = &notice{Text: word(cmp.Or(r["outcome"], "done")), Link: v.address(a.link, r), Phone: r["phone"]}
	if r["caveat"] != "" {
		v.Notice.Details = []string{word(r["caveat"])}
	}
	if a.undo != nil && r["outcome"] == "" {
		v.Notice.Buttons = []button{v.button(a.undo, r)}
	}
}

// UploadBytes is the size of the largest file that a form takes.
func (*visit) UploadBytes() int { return uploadBytes }
