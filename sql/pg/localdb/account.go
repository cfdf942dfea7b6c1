package localdb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// account is the operating-system user that the server runs as.
type account struct {
	name     string
	uid, gid int
}

// serverAccount is the current user, unless that is root, whom PostgreSQL refuses.
func serverAccount() (account, error) {
	if os.Geteuid() != 0 {
		return account{uid: os.Geteuid(), gid: os.Getegid()}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.Atoi(u.Uid)
			gid, gidErr := strconv.Atoi(u.Gid)
			return account{name, uid, gid}, errors.Join(uidErr, gidErr)
		}
	}
	return account{}, errors.New("PostgreSQL does not run as root, and there is no account named postgres or nobody; run strata as an ordinary user")
}

// attributes detach a program from the terminal, so that Ctrl-C does not reach the server.
func (a account) attributes() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setsid: true}
	if a.name != "" {
		attributes.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	return attributes
}

// privateDir makes a folder that only the account can enter, and refuses one that somebody else put there.
func (a account) privateDir(path string) error { return claimDir(path, a.uid, 0o700) }

// OwnDir makes a folder in a shared place such as /tmp, and refuses one that somebody else put there.
// Others may pass through it, as the server's account must, but not list it.
func OwnDir(path string) error { return claimDir(path, os.Geteuid(), 0o711) }

func claimDir(path string, uid int, mode fs.FileMode) error {
	if err := os.Mkdir(path, mode); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || !info.IsDir() || int(stat.Uid) != uid && int(stat.Uid) != os.Geteuid() {
		return fmt.Errorf("%s is not a folder of yours; move it away", path)
	}
	return errors.Join(os.Chmod(path, mode), os.Lchown(path, uid, -1))
}
