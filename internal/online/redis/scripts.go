package redis

// Each request is one Lua script, which Redis runs atomically. There are two kinds of key, and both expire:
//
//	minofall:room:CODE  the owner's URL, a space, and the room's listing as JSON
//	minofall:listed     the codes of listed rooms, scored by when their leases end
//
// Only Redis's clock is read, so the servers' clocks need not agree.

// prelude begins every script. A script's own arguments start at ARGV[3].
const prelude = `
local lease, maxBytes = tonumber(ARGV[1]), tonumber(ARGV[2])
local listed = 'minofall:listed'
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function key(code) return 'minofall:room:' .. code end

-- entry is '' for a free code. It reads one byte more than is allowed, so that the excess shows.
local function entry(code)
  local value = redis.pcall('GETRANGE', key(code), 0, maxBytes)
  return type(value) == 'string' and value or '?'
end

local function owns(server, value) return value:sub(1, #server + 1) == server .. ' ' end

-- prune makes the list fit to write to.
local function prune()
  if type(redis.pcall('ZREMRANGEBYSCORE', listed, '-inf', now)) == 'table' then redis.call('DEL', listed) end
end
`

// probeScript fails on a replica, and for a user who may not write our keys.
const probeScript = `
prune()
return redis.call('SET', 'minofall:probe', '', 'PX', 1)
`

// claimScript takes a code and an entry.
const claimScript = `
return redis.call('SET', key(ARGV[3]), ARGV[4], 'NX', 'PX', lease) and 1 or 0
`

// entryScript takes a code.
const entryScript = `
return entry(ARGV[3])
`

// publishScript takes a server, and then for each room its code, its entry, and whether it is listed.
const publishScript = `
prune()
for i = 4, #ARGV, 3 do
  local code = ARGV[i]
  local old = entry(code)
  -- An entry with no lease is not any server's, and would otherwise hide the room for ever.
  if owns(ARGV[3], old) or redis.call('PTTL', key(code)) < 0 then
    redis.call('SET', key(code), ARGV[i + 1], 'PX', lease)
    if ARGV[i + 2] == '1' then
      redis.call('ZADD', listed, now + lease, code)
    else
      redis.call('ZREM', listed, code)
    end
  end
end
return redis.call('PEXPIRE', listed, lease)
`

// releaseScript takes a server, and then codes.
const releaseScript = `
prune()
for i = 4, #ARGV do
  if owns(ARGV[3], entry(ARGV[i])) then
    redis.call('DEL', key(ARGV[i]))
    redis.call('ZREM', listed, ARGV[i])
  end
end
return 0
`

// listScript takes the most rooms wanted, and returns a map from code to entry.
const listScript = `
local found = {}
for _, code in ipairs(redis.call('ZREVRANGEBYSCORE', listed, '+inf', now, 'LIMIT', 0, ARGV[3])) do
  table.insert(found, code:sub(1, maxBytes))
  table.insert(found, entry(code))
end
return found
`
