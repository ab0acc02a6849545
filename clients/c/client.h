// Connections and streams. A call's `timeout` is in seconds: 0 for the client's, INFINITY for none.
// A call sets its answer, the argument before `result`, to null unless it succeeds.
#pragma once

#include "hullwire/c/values.h"

// Any thread may use a client. Its scenes, streams and watchers may outlive it.
typedef struct hw_client hw_client;

// Times are in seconds, and 0 is the default.
typedef struct hw_client_options {
  size_t size;
  // HOST:PORT or unix:PATH. Default: $HULLWIRE_ADDRESS, else 127.0.0.1:7447.
  const char* address;
  // Default: $HULLWIRE_TOKEN, else none.
  const char* token;
  double timeout;
  double connect_timeout;
  // How long a call goes on trying while the daemon is unavailable. Negative: no retries.
  double reconnect_timeout;
  // Any of the next four implies it.
  bool tls;
  // Paths of PEM files. Without a CA, the system's authorities are trusted.
  const char* ca_file;
  const char* certificate_file;
  const char* key_file;
  const char* server_name;
} hw_client_options;

// `options` may be null. Returns once the daemon has answered.
HW_API hw_code hw_connect(const hw_client_options* options, hw_client** client, hw_result* result);
HW_API void hw_client_free(hw_client* client);

typedef struct hw_limit {
  // As the contract's field, such as "max_pairs".
  const char* name;
  uint64_t value;
} hw_limit;

typedef struct hw_server_info {
  size_t size;
  const char* version;
  const char* instruction_set;
  hw_strings available_instruction_sets;
  uint32_t workers;
  const hw_limit* limits;
  size_t limit_count;
} hw_server_info;

HW_API hw_code hw_get_server_info(const hw_client* client, double timeout,
                                  const hw_server_info** info, hw_result* result);

// Requests out and responses back, in order; send as far ahead as you like. A refused request fails
// its receive, and the stream goes on. One thread at a time may use it.
typedef struct hw_stream hw_stream;
// Requests sent and not yet received.
HW_API size_t hw_stream_pending(const hw_stream* stream);
HW_API bool hw_stream_ended(const hw_stream* stream);
// Cancels whatever is still unanswered.
HW_API void hw_stream_free(hw_stream* stream);
