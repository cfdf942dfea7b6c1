package hall

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"
)

// Money is an amount in cents. In JSON it is decimal yuan.
type Money int64

// Yuan is 100 cents.
const Yuan Money = 100

// String returns yuan with two decimals.
func (m Money) String() string { return string(m.append(nil)) }

func (m Money) append(b []byte) []byte {
	if m < 0 {
		b, m = append(b, '-'), -m
	}
	return append(strconv.AppendInt(b, int64(m/100), 10), '.', byte('0'+m/10%10), byte('0'+m%10))
}

// MarshalJSON writes decimal yuan.
func (m Money) MarshalJSON() ([]byte, error) { return m.append(make([]byte, 0, 16)), nil }

// UnmarshalJSON reads decimal yuan, quoted or not.
func (m *Money) UnmarshalJSON(text []byte) error {
	amount, ok := new(big.Rat).SetString(strings.Trim(string(text), `"`))
	if !ok || !amount.Mul(amount, big.NewRat(100, 1)).IsInt() {
		return fmt.Errorf("%s is not an amount of yuan and cents", text)
	}
	*m = Money(amount.Num().Int64())
	return nil
}

// moment is a Unix time in seconds, or a length of time. Zero is the API's "never".
type moment int64

const (
	minute moment = 60
	hour          = 60 * minute
	day           = 24 * hour

	forever moment = 1 << 62
)

func momentOf(t time.Time) moment {
	if t.IsZero() {
		return 0
	}
	return moment(t.Unix())
}

func (m moment) time() time.Time { return time.Unix(int64(m), 0).In(Zone) }

// dayStart relies on 08:00 in China being midnight UTC.
func (m moment) dayStart() moment { return m - m%day }

func (m moment) MarshalText() ([]byte, error) {
	if m == 0 {
		return []byte("0001-01-01 00:00:00"), nil
	}
	return m.time().AppendFormat(make([]byte, 0, len(time.DateTime)), time.DateTime), nil
}

func (m *moment) UnmarshalText(text []byte) error {
	t, err := time.ParseInLocation(time.DateTime, string(text), Zone)
	*m = max(momentOf(t), 0)
	return err
}

// charge prices a length of time at an hourly rate.
func charge(hourly Money, length moment) Money { return hourly * Money(length) / Money(hour) }
