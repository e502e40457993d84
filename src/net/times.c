#include "net/times.h"

NetTimes net_times = {
  .heartbeat = 5000,
  .silence = 20000,
  .handshake = 10000,
  .linger = 3000,
  .first_retry = 100,
  .last_retry = 5000,
};
