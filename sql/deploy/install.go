package deploy

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/tern/v2/migrate"

	"strata/sql/pg/script"
)

//go:embed install.sql
var codePackage embed.FS

// installerFolder holds the routines that install all the others.
const installerFolder = "procedures/engine/deploy/install/"

// The installer's INFO messages carry these codes.
const (
	nextStatement = "ST001"
	warning       = "ST003"
	declared      = "ST005"
)

// place is a statement's position in a plan.
type place struct{ file, statement int }

// plan is the argument of meta.install_release.
type plan struct {
	Files          []plannedFile `json:"files"`
	Checksum       string        `json:"checksum"`
	Program        string        `json:"program"`
	Author         string        `json:"author"`
	IsPreview      bool          `json:"is_preview"`
	IsNew          bool          `json:"is_new"`
	Restores       *int64        `json:"restores"`
	RestateFrom    string        `json:"restate_from"`
	OverwriteDrift bool          `json:"overwrite_drift"`
	Citus          bool          `json:"citus"`
}

type plannedFile struct {
	Position    int                `json:"position"`
	Source      string             `json:"source"`
	Folder      string             `json:"folder"`
	Path        string             `json:"path"`
	Body        string             `json:"body"`
	Statements  []plannedStatement `json:"statements"`
	IsInstaller bool               `json:"is_installer"`
	// Rehearse has the file run a second time, and undone, to show that later deploys can run it.
	Rehearse bool `json:"rehearse"`
	// Skip leaves out a file that is in place already, and so the time and the locks that it would take.
	Skip bool `json:"skip"`
	// IsContinuation says that it holds more statements of the file before it, and is not kept in the release.
	IsContinuation bool `json:"is_continuation"`

	changed bool
	name    string
}

type plannedStatement struct {
	script.Statement
	Position int `json:"position"`
	// Overridden says that a later source defines the same name.
	Overridden bool `json:"overridden"`
	// Model is the name of the model that the statement declares.
	Model string `json:"model,omitempty"`
	model *model
}

func (s plannedStatement) locate(path string, err error) error {
	if s.model != nil {
		return s.model.locate(path, err)
	}
	return s.Locate(path, err)
}

// planFiles fills in the plan's files, which a deploy with nothing to do has no need of.
func (d *deployment) planFiles() (err error) {
	d.plan.Checksum = releaseChecksum(d.sources)
	d.plan.Files, err = plannedFiles(d.sources, d.current)
	return err
}

// plannedFiles splits the sources' procedure files, and compares them with the current release.
func plannedFiles(sources []Source, current release) ([]plannedFile, error) {
	var files []plannedFile
	lastToDefine, fileOfModel := map[string]string{}, map[string]string{}
	for _, source := range sources {
		pipeline := pipelineOfModels(source)
		var before []script.File
		if i := find(current.sources, source.Name); i >= 0 {
			before = current.sources[i].Procedures
		}
		for _, file := range source.Procedures {
			planned := plannedFile{
				Position: len(files), Source: source.Name, Folder: source.Folder, Path: file.Path, Body: file.Body,
				Statements:  []plannedStatement{},
				IsInstaller: source.Name == engine && strings.HasPrefix(file.Path, installerFolder),
				changed:     !slices.Contains(before, file), name: source.describe(file.Path),
			}
			planned.Rehearse = planned.changed && source.isOwn()
			if isModel(file) {
				m, err := readModel(source, file)
				if err != nil {
					return nil, err
				} else if other := fileOfModel[m.name]; other != "" {
					return nil, m.query.Locate(planned.name, fmt.Errorf("%s is also defined in %s: keep one", m.name, other))
				}
				fileOfModel[m.name] = planned.name
				files = append(files, planModel(planned, m, pipeline)...)
				continue
			}
			for i, statement := range script.Split(file.Body) {
				if statement.ControlsTransaction() {
					return nil, statement.Locate(planned.name, errors.New("all procedures are installed in one transaction: remove this statement"))
				}
				planned.Statements = append(planned.Statements, plannedStatement{Statement: statement, Position: i})
				lastToDefine[bareName(statement.Defines)] = source.Name
			}
			files = append(files, planned)
		}
	}
	for _, file := range files {
		for i, statement := range file.Statements {
			file.Statements[i].Overridden = lastToDefine[bareName(statement.Defines)] != file.Source
		}
	}
	return files, nil
}

// skipInstalledEngine leaves out the engine's routines and views, which are most of the files, if this program
// installed them. Those whose name another source defines, or did until now, are put back in their order.
func (d *deployment) skipInstalledEngine() {
	if d.plan.Program != d.current.program || d.plan.Citus {
		return
	}
	contested := map[string]bool{}
	for _, source := range slices.Concat(d.sources, d.current.sources) {
		if source.Name != engine {
			for name := range definitions([]Source{source}, source.isOwn()) {
				contested[name] = true
			}
		}
	}
	mustRun := func(s plannedStatement) bool {
		return contested[bareName(s.Defines)] || s.Defines == "" && !commentOn.MatchString(s.Text)
	}
	for i, file := range d.plan.Files {
		d.plan.Files[i].Skip = file.Source == engine && !file.changed && !slices.ContainsFunc(file.Statements, mustRun)
	}
}

var commentOn = regexp.MustCompile(`^\s*comment on `)

// bareName spells a routine's name one way, without its arguments.
func bareName(routine string) string {
	name, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(routine, `"`, "")), "(")
	return strings.TrimPrefix(name, "public.")
}

// install runs the code package in the connection's open transaction.
func (d *deployment) install(ctx context.Context) error {
	planJSON, err := json.Marshal(d.plan)
	if err != nil {
		return err
	}
	// In JSON a dollar sign can only be in a string, where it has another spelling.
	data := map[string]any{"upgrading": d.current.id != 0, "plan": "$$" + strings.ReplaceAll(string(planJSON), "$", `\u0024`) + "$$"}
	var installer []string
	isInstallerInPlace := d.plan.Program == d.current.program && len(d.unsettled)+len(d.hotFixes) == 0
	for _, file := range d.plan.Files {
		if file.IsInstaller && !isInstallerInPlace {
			for _, statement := range file.Statements {
				installer = append(installer, statement.Text+";")
			}
		}
	}
	data["installer"] = installer
	code, err := migrate.LoadCodePackage(codePackage)
	if err != nil {
		return err
	}
	sql, err := code.Eval(data)
	if err != nil {
		return err
	}

	d.running, d.declarations = nil, map[string]place{}
	results, err := d.conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil {
		return d.locate(err)
	}
	if err := json.Unmarshal(results[len(results)-1].Rows[0][0], &d.result); err != nil {
		return err
	}
	return d.refuseMisfits(ctx)
}

func (d *deployment) addWarning(text string) {
	if !slices.Contains(d.result.Warnings, text) {
		d.result.Warnings = append(d.result.Warnings, text)
	}
}

// hear follows the installer's INFO messages.
func (d *deployment) hear(_ *pgconn.PgConn, notice *pgconn.Notice) {
	switch notice.Code {
	case warning:
		d.addWarning(notice.Message)
	case declared:
		if d.running != nil {
			d.declarations[notice.Message] = *d.running
		}
	case nextStatement:
		d.running = nil
		file, fileErr := strconv.Atoi(notice.Message)
		statement, statementErr := strconv.Atoi(notice.Detail)
		if fileErr == nil && statementErr == nil {
			d.running = &place{file, statement}
		}
	}
}

var taskCode = regexp.MustCompile(`\b[A-Z][A-Z0-9_]*\b`)

// locate names the statement that was running. Declarations are checked together after all files have run,
// so an error then is laid to the declaration of the task that it names.
func (d *deployment) locate(err error) error {
	if d.running != nil {
		file := d.plan.Files[d.running.file]
		return file.Statements[d.running.statement].locate(file.name, err)
	}
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return err
	}
	for _, code := range taskCode.FindAllString(pgErr.Message, -1) {
		if at, ok := d.declarations[code]; ok {
			file := d.plan.Files[at.file]
			return &script.Error{Path: file.name, Line: file.Statements[at.statement].Line, Err: err}
		}
	}
	return err
}
