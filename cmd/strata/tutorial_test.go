package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"strata/sql/pg/localdb"
)

var fencedBlock = regexp.MustCompile("(?ms)^```(sh|text)\n(.*?)^```$")

// TestTutorial types the tutorial's commands into a shell, on a machine with no database, and wants the output that it shows.
func TestTutorial(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	var commands, shown string
	for _, block := range fencedBlock.FindAllStringSubmatch(string(page), -1) {
		if block[1] == "sh" {
			commands += block[2]
		} else {
			shown += block[2]
		}
	}

	// The server's account must be able to enter the folder.
	dir, err := os.MkdirTemp("/tmp", "strata-test-")
	if err != nil || localdb.OwnDir(dir) != nil {
		t.Fatal(dir, err)
	}
	t.Cleanup(func() {
		if _, err := localdb.Stop(context.Background(), localdb.Config{Dir: filepath.Join(dir, "db")}); err != nil {
			t.Fatal(err)
		}
		_ = os.RemoveAll(dir)
	})
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(dir, "strata"))
	}
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-ec", "trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n"+commands)
	shell.Dir, shell.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
	shell.Env = append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"), "STRATA_DATA_DIR="+filepath.Join(dir, "db"), "PSQLRC=/dev/null", asProgram+"=1")
	output, err := shell.CombinedOutput()
	if err != nil || shown == "" {
		t.Fatalf("%v\n%s", err, output)
	}
	rest := string(output)
	for line := range strings.Lines(shown) {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("the tutorial shows %q, which did not come next in:\n%s", line, output)
		}
	}
}
