// Strata is a data warehouse that runs inside one PostgreSQL database.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"strata/cmd/internal/cli/config"
	"strata/jobs/engine/alert"
	"strata/sql/pg/pgerror"
)

// commands is the command line. A command is a struct of its flags with a
// method Run(context.Context, *app) error.
type commands struct {
	Demo     demoCommand     `cmd:"" help:"Load invented data into a local database, and show the results."`
	Run      runCommand      `cmd:"" help:"Fetch what is new and redo what is stale."`
	Worker   workerCommand   `cmd:"" help:"Work the queue and the schedules until stopped."`
	Serve    serveCommand    `cmd:"" help:"Run a worker with the web console."`
	Login    loginCommand    `cmd:"" help:"Issue, list and revoke logins to the console."`
	Status   statusCommand   `cmd:"" help:"Say whether the data is fresh and, if not, why."`
	Explain  explainCommand  `cmd:"" help:"Say how a model follows the changes of each of its sources."`
	Check    checkCommand    `cmd:"" help:"Run the quality checks on the stored data."`
	Doctor   doctorCommand   `cmd:"" help:"Check the database, the token and the API mapping, and say what to correct."`
	Rebuild  rebuildCommand  `cmd:"" help:"Recompute every derived table."`
	Import   importCommand   `cmd:"" help:"Land a file, then run what it made stale."`
	Export   exportCommand   `cmd:"" help:"Write a table or view as CSV or xlsx."`
	Generate generateCommand `cmd:"" help:"Write invented input, to try Strata with."`
	Psql     psqlCommand     `cmd:"" help:"Open the database in psql."`
	Deploy   deployCommand   `cmd:"" help:"Create or upgrade the warehouse, and install your own pipelines."`
	New      newCommand      `cmd:"" help:"Start a pipeline of your own in a new folder."`
	Test     testCommand     `cmd:"" help:"Run SQL tests in a throw-away database."`
	Lint     lintCommand     `cmd:"" help:"Check tables and tasks against the conventions."`
	Stop     stopCommand     `cmd:"" help:"Stop the private local database."`

	Version    versionCommand    `cmd:"" help:"Print the version."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands and flags in a shell."`

	Database config.Database `embed:"" group:"Database"`
	JSON     bool            `help:"Print the result as JSON."`
	LogLevel string          `enum:",debug,info,warn,error" default:"" placeholder:"LEVEL" help:"debug, info, warn or error. Default: info for a worker, else error."`
	LogRoot  string          `placeholder:"DIR" help:"Also write a JSON log into this folder."`
}

// standalone is a command that reads no settings file, because it must never reach a real warehouse.
type standalone interface{ standalone() }

// usageError ends the program with status 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends the program with status 1 after the command has said why.
var errReported = errors.New("failed")

// asInterruption rewords what pgx says of a statement that Ctrl-C has ended.
var asInterruption = strings.NewReplacer("timeout: ", "", "context already done: ", "", "context canceled", "interrupted")

func main() {
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// paceCollector puts the first collection off until 32 MB, which a short command never reaches. From then on
// it collects early, since landing several large files at once would otherwise hold as much garbage as data.
func paceCollector() {
	debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, 50)
}

// execute runs a command line and returns its exit status.
func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	err := dispatch(ctx, args, stdout, stderr)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		text := pgerror.Describe(err)
		if ctx.Err() != nil {
			text = asInterruption.Replace(text)
		}
		fmt.Fprintln(stderr, "strata:", text)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var line commands
	var helped bool
	parser, err := kong.New(&line,
		kong.Name("strata"),
		kong.Description("A data warehouse inside one PostgreSQL database. To see it work: strata demo"),
		pipelineWords(),
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)))
	if err != nil {
		return err
	}
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(1, len(args)):], "--help")
	}
	parsed, err := parser.Parse(shieldPsqlArgs(args))
	if helped {
		return nil
	} else if err != nil {
		return usagef("%s (see strata --help)", strings.Replace(err.Error(), `one of "",`, "one of ", 1))
	}

	var webhook *alert.Webhook
	if _, ok := parsed.Selected().Target.Addr().Interface().(standalone); !ok {
		if err := config.LoadFiles(); err != nil {
			return usageError{err}
		}
		if webhook, err = alert.FromEnvironment(os.Getenv); err != nil {
			return usageError{err}
		}
	}
	a, err := newApp(&line, stdout, stderr)
	if err != nil {
		return err
	}
	a.webhook = webhook
	defer a.close()
	return parsed.Run(a)
}
