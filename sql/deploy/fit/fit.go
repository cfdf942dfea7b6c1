// Package fit finds the statements of a routine that do not fit the tables as they are.
//
// PostgreSQL looks at a PL/pgSQL statement only when it first runs it. So each statement is taken out of the body and
// put to the server under EXPLAIN, in a block that declares the routine's variables. Every branch is covered, nothing
// is run, and the size of the tables does not matter. Whatever is in doubt, such as dynamic SQL, counts as fitting.
package fit

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Routine is a function or procedure in SQL or PL/pgSQL.
type Routine struct {
	// Name has no schema.
	Name      string     `json:"name"`
	Language  string     `json:"language"`
	Arguments []Argument `json:"arguments"`
	Body      string     `json:"body"`
	// SearchPath is the one that it runs under.
	SearchPath string `json:"search_path"`
	// Company is all the code that runs with it, and so may make tables for it.
	Company string `json:"company"`
}

// Argument is one of a routine's. A polymorphic one has no type.
type Argument struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// Misfit is a statement that the server would refuse.
type Misfit struct {
	// Line counts from 0, in the routine's body.
	Line          int
	Message, Hint string
	// LacksBareTable says that what is missing is a table named without a schema.
	LacksBareTable bool
}

// SQLSTATEs of code that does not fit.
const (
	undefinedColumn   = "42703"
	undefinedTable    = "42P01"
	undefinedFunction = "42883"
	ambiguousColumn   = "42702"
	datatypeMismatch  = "42804"
	groupingError     = "42803"
	noMatchingKey     = "42P10"
)

const lockNotAvailable = "55P03"

// ErrLocked means that a routine was checked only in part, as somebody has one of its tables to themselves.
var ErrLocked = errors.New("one of its tables is locked")

// Check returns a routine's misfits, also with [ErrLocked]. It must be called in a transaction, and leaves that as it
// was.
func Check(ctx context.Context, conn *pgx.Conn, routine Routine) (misfits []Misfit, err error) {
	b := readBody(routine)
	made := tablesMadeBy(routine.Company)
	for _, q := range b.queries {
		trial := b.trialOf(q)
		if trial.isPointless || slices.ContainsFunc(trial.words, func(word string) bool { return made.names[word] }) {
			continue
		}
		refusal, err := try(ctx, conn, routine.SearchPath, trial.block)
		switch {
		case err != nil:
			return nil, err
		case refusal == nil || refusal.Code == undefinedTable && made.hasOthers:
			continue
		case refusal.Code == lockNotAvailable:
			return misfits, ErrLocked
		}
		if misfit, ok := trial.judge(refusal); ok {
			misfits = append(misfits, misfit)
		}
	}
	return misfits, nil
}

// try runs a block, undoes it, and returns what the server had against it.
func try(ctx context.Context, conn *pgx.Conn, searchPath, block string) (refusal *pgconn.PgError, err error) {
	err = conn.PgConn().Exec(ctx, fmt.Sprintf(
		"savepoint fit; set local lock_timeout = '500ms'; select set_config('search_path', %s, true); do %s",
		literal(searchPath), literal(block))).Close()
	refusal, isServers := errors.AsType[*pgconn.PgError](err)
	// These say nothing of the code: a deadlock, a cancellation.
	if err != nil && (!isServers || slices.Contains([]string{"40P01", "57014"}, refusal.Code)) {
		return nil, err
	}
	return refusal, conn.PgConn().Exec(ctx, "rollback to fit; release fit").Close()
}

func literal(text string) string {
	return "E'" + strings.NewReplacer(`\`, `\\`, `'`, `''`).Replace(text) + "'"
}

// madeTables are those that code creates or reshapes as it runs, and so cannot be judged beforehand.
type madeTables struct {
	names map[string]bool
	// hasOthers says that the name of one is computed.
	hasOthers bool
}

var tableDDL = regexp.MustCompile(`(?i)\b(create|alter)\s+(?:\w+\s+){0,3}?(?:table|view)\s+` +
	`(?:if\s+(?:not\s+)?exists\s+)?(?:only\s+)?([^\s(;]+)\s*(\w*)`)

func tablesMadeBy(code string) madeTables {
	made := madeTables{names: map[string]bool{}}
	for _, found := range tableDDL.FindAllStringSubmatch(code, -1) {
		verb, name, action := strings.ToLower(found[1]), found[2], strings.ToLower(found[3])
		if verb == "alter" && !slices.Contains([]string{"add", "rename", "alter"}, action) {
			continue
		}
		made.hasOthers = made.hasOthers || strings.ContainsAny(name, "%'")
		made.names[fold(name[strings.LastIndex(name, ".")+1:])] = true
	}
	return made
}
